// The floors of src/exact/floors.ts.
import { setMeasure } from '../common/measure';
import { Buffer } from '../table/buffer';
import { ANY_DEPTH } from '../table/position';

export const UNSOLVABLE: i32 = 1_000_000_000;

const weights = new Buffer();

export function oneLess(depth: i32): i32 {
  return depth === ANY_DEPTH ? depth : depth - 1;
}

/** The least total for some secrets: that of a tree in which every guess may win and branches in full. */
export function idealTotal(secrets: i32, depth: i32, branching: i32): i32 {
  let total = 0;
  for (let left = secrets, wins = 1, level = 0; left > 0; left -= wins, wins *= branching) {
    if (++level > depth) return UNSOLVABLE;
    total += left;
  }
  return total;
}

/** Makes a guess's cost, plus twice the secrets, its total if all its parts are ideal. */
export function measureIdealParts(secrets: i32, depth: i32, branching: i32): void {
  setMeasure(idealWeights(secrets, depth, branching), false, 1);
}

/** Makes a guess's cost the secrets that repeat a reply: in all its parts, or in the largest. */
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
