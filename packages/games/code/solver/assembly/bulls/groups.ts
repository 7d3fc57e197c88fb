// The secrets, grouped by how many symbols they share with one family. Groups of fewer than two
// secrets cost nothing and are left out. A "floor" is a lower bound on a cost.
import { addressOf, LANES, length, MAX_LENGTH } from '../common/game';
import { combine, evenSplit, weightOf } from '../common/measure';
import { countShared, rowOf, secretCount, shared } from './secrets';

export let groupCount: i32 = 0;
/** Each group's number of shared symbols. The largest group is first, as it prunes most guesses. */
export const order = new StaticArray<i32>(MAX_LENGTH + 1);
/** By index in `order`: a lower bound on the cost of all the later groups. */
export const floorAfter = new StaticArray<f64>(MAX_LENGTH + 1);

// The next three arrays are indexed by the number of shared symbols.
export const sizes = new StaticArray<i32>(MAX_LENGTH + 1);
/** The address of a group's list of rows. */
export const members = new StaticArray<usize>(MAX_LENGTH + 1);
const ends = new StaticArray<usize>(MAX_LENGTH + 1);

/** With fewer secrets, floors come from a table: computing them mispredicts too many branches. */
const TABULATED: i32 = 128;
const floorTable = new StaticArray<f64>((MAX_LENGTH + 1) * TABULATED);

let lists = new StaticArray<usize>(0);

export function reserveGroups(mostSecrets: i32): void {
  lists = new StaticArray<usize>(mostSecrets);
}

/** Call this whenever the secrets or the measure change. */
export function tabulateFloors(): void {
  if (secretCount >= TABULATED) return;
  for (let total = 0; total <= length; total++) {
    for (let size = 0; size <= secretCount; size++)
      floorTable[total * TABULATED + size] = evenFloor(total, size);
  }
}

/** Fills `sizes`, and returns a lower bound on the cost of any guess in the family. */
export function sizeGroups(sorted: usize): f64 {
  inline.always(countShared(sorted));
  let floor: f64 = 0;
  let rest = secretCount;
  for (let total = length; total > 0; total--) {
    const size = countOf(total);
    rest -= size;
    sizes[total] = size;
    floor = inline.always(combine(floor, inline.always(floorOf(total, size))));
  }
  sizes[0] = rest;
  return inline.always(combine(floor, weightOf(rest)));
}

/** Lists each group's members. This is slower than `sizeGroups`, so prune with that first. */
export function fillGroups(): void {
  let start = addressOf(lists);
  groupCount = 0;
  for (let total = 0; total <= length; total++) {
    members[total] = ends[total] = start;
    start += sizes[total] * sizeof<usize>();
    if (total > 0 && sizes[total] > 1) insertBySize(total);
  }
  for (let secret = 0; secret < secretCount; secret++) {
    const total = shared[secret];
    store<usize>(ends[total], rowOf(secret));
    ends[total] += sizeof<usize>();
  }
  let floor: f64 = 0;
  for (let place = groupCount - 1; place >= 0; place--) {
    floorAfter[place] = floor;
    floor = combine(floor, floorOf(order[place], sizes[order[place]]));
  }
}

function countOf(total: i32): i32 {
  const sought = i8x16.splat(i8(total));
  let count = 0;
  for (let at = 0; at < secretCount; at += LANES) {
    count += popcnt(i8x16.bitmask(i8x16.eq(v128.load(addressOf(shared) + at), sought)));
  }
  return count;
}

function insertBySize(total: i32): void {
  let place = groupCount++;
  for (; place > 0 && sizes[order[place - 1]] < sizes[total]; place--)
    order[place] = order[place - 1];
  order[place] = total;
}

function floorOf(total: i32, size: i32): f64 {
  return secretCount < TABULATED ? floorTable[total * TABULATED + size] : evenFloor(total, size);
}

export function evenFloor(total: i32, size: i32): f64 {
  // From 0 to `total` bulls can occur, but `length - 1` cannot when every symbol is shared.
  return evenSplit(size, total + i32(total < length));
}
