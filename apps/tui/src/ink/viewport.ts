/** The first of `shown` consecutive items, out of `total`, that keep `focus` near the middle. */
export function firstShown(total: number, shown: number, focus: number): number {
  return Math.max(0, Math.min(total - shown, focus - Math.floor(shown / 2)));
}
