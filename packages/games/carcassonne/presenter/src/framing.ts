/** A stretch of one axis of the board, in squares. Square `n` runs from `n` to `n + 1`. */
export interface Extent {
  readonly start: number;
  readonly length: number;
}

/**
 * Where a window starts once it has slid as little as it must to show these squares.
 * @param wanted the most important first. One is left out if it does not fit with those before it
 */
export function slideToShow({ start, length }: Extent, wanted: readonly number[]): number {
  let [low, high] = [Infinity, -Infinity];
  for (const square of wanted) {
    const [from, to] = [Math.min(low, square), Math.max(high, square + 1)];
    if (to - from <= Math.max(1, length)) [low, high] = [from, to];
  }
  return Math.min(low, Math.max(start, high - length));
}
