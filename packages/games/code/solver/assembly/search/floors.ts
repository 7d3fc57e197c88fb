// Lower bounds on totals, ported from src/exact/floors.ts, which defines "floor" and "ideal".
import { setMeasure } from '../common/measure';
import { Buffer } from '../table/buffer';
import { ANY_DEPTH } from '../table/position';

export const UNSOLVABLE: i32 = 1_000_000_000;

const weights = new Buffer();

export function oneLess(depth: i32): i32 {
  return depth === ANY_DEPTH ? depth : depth - 1;
}

/** A lower bound on the total: that of a tree in which every guess may win and branches in full. */
export function idealTotal(secrets: i32, depth: i32, branching: i32): i32 {
  let total = 0;
  for (let left = secrets, wins = 1, level = 0; left > 0; left -= wins, wins *= branching) {
    if (++level > depth) return UNSOLVABLE;
    total += left;
  }
  return total;
}

/**
 * Sets the measure so that a guess's cost + 2 * secrets is its total if all its parts are ideal.
 */
export function measureIdealParts(secrets: i32, depth: i32, branching: i32): void {
  setMeasure(idealWeights(secrets, depth, branching), false, 1);
}

/** Sets the measure so that a part costs its size less one, summed or for the largest part only. */
export function measureRepeats(secrets: i32, inLargest: bool): void {
  setMeasure(idealWeights(secrets, ANY_DEPTH, secrets), inLargest, 0);
}

function idealWeights(secrets: i32, depth: i32, branching: i32): usize {
  const table = weights.reserve((secrets + 1) << 3);
  store<f64>(table, 0);
  let weight: f64 = 0;
  // Each further secret is found on the first level of the part's tree that has room for it.
  for (let size = 1, level = 1, wins = 1, room = 1; size <= secrets; size++, room--) {
    if (room === 0) {
      room = wins *= branching;
      level++;
    }
    weight += level > oneLess(depth) ? UNSOLVABLE : level - 1;
    store<f64>(table + (size << 3), weight);
  }
  return table;
}
