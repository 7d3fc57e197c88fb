/** The first of `shown` consecutive items, out of `total`, that keep `focus` near the middle. */
export function firstShown(total: number, shown: number, focus: number): number {
  return Math.max(0, Math.min(total - shown, focus - Math.floor(shown / 2)));
}

/** A place in a list that goes round, from one step beyond either end. */
export function cycle(place: number, total: number): number {
  return (place + total) % total;
}

/** A place in a list that stops at its ends. */
export function clamp(place: number, total: number): number {
  return Math.max(0, Math.min(total - 1, place));
}
