// Lower bounds for the exact search. A "floor" is a lower bound on a total. A part is "ideal" if
// its least total equals `idealTotal`, the bound that follows from its size alone. A "budget" is an
// upper bound: only totals below it are of interest.

import type { Measure } from '../measure.ts';

/** More than any strategy costs. It is finite so that bounds stay convex and can be subtracted. */
export const UNSOLVABLE = 1e9;

/** No limit on depth. It fits one UTF-16 unit of a `Memo` key, and `oneLess` leaves it alone. */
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

/** A lower bound on the total: that of a tree in which every guess may win and branches in full. */
export function idealTotal(secrets: number, { depth, branching }: Shape): number {
  let total = 0;
  for (let left = secrets, wins = 1, level = 0; left > 0; left -= wins, wins *= branching) {
    if (++level > depth) return total + left * UNSOLVABLE;
    total += left;
  }
  return total;
}

/** Splitters cache weights by the measure's identity, so one shape must always give one object. */
const measures = new Map<number, Measure>();

/** A measure under which a guess's cost + 2 * secrets is its total if all its parts are ideal. */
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
