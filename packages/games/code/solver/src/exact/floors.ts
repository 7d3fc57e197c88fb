import type { Measure } from '../measure.ts';

/** More than any strategy costs. It is finite so that floors stay convex, and can be subtracted. */
export const UNSOLVABLE = 1e9;

/** No limit on depth. It fits one unit of a memo's key, and is never counted down. */
export const ANY_DEPTH = 0xffff;

/** What limits a tree. */
export interface Shape {
  /** The most guesses that any secret may take. */
  readonly depth: number;
  /** The most replies that a guess can get, the winning one aside. */
  readonly branching: number;
}

export function oneLess(depth: number): number {
  return depth === ANY_DEPTH ? depth : depth - 1;
}

/** The least total for some secrets: that of a tree in which every guess may win and branches in full. */
export function idealTotal(secrets: number, { depth, branching }: Shape): number {
  let total = 0;
  for (let left = secrets, wins = 1, level = 0; left > 0; left -= wins, wins *= branching) {
    if (++level > depth) return total + left * UNSOLVABLE;
    total += left;
  }
  return total;
}

/** Splitters keep a table for each measure, so the same shape must give the same object. */
const measures = new Map<number, Measure>();

/** A guess's cost by this measure, plus twice the secrets, is its total if all its parts are ideal. */
export function idealParts({ depth, branching }: Shape): Measure {
  const key = branching * (ANY_DEPTH + 1) + depth;
  const known = measures.get(key);
  if (known) return known;
  const shape = { depth: oneLess(depth), branching };
  const measure: Measure = {
    weigh: (size) => idealTotal(size, shape) - size,
    combine: 'sum',
    bonus: 1,
  };
  measures.set(key, measure);
  return measure;
}
