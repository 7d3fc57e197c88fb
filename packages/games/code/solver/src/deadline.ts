// A deadline is a time as `Date.now` gives it, which all threads agree on, or `Infinity`.

/** Thrown to unwind a search when its deadline passes. */
export class OutOfTime extends Error {}

/** The deadline for a first step, which may take this share of the time that is left. */
export function partOfTime(deadline: number, share: number): number {
  const now = Date.now();
  return now + share * (deadline - now);
}
