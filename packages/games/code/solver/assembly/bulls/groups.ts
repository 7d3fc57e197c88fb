// The secrets, grouped by how many symbols they share with one family. Groups of fewer than two
// secrets cost nothing and are left out.
import { addressOf, LANES, length, MAX_LENGTH } from '../common/game';
import { combine, evenSplit, weightOf } from '../common/measure';
import { countShared, rowOf, secretCount, shared } from './secrets';

export let groupCount: i32 = 0;
/** Each group's number of shared symbols, the largest group first, as it is likeliest to rule a guess out. */
export const order = new StaticArray<i32>(MAX_LENGTH + 1);
/** By a group's place in the order: the least that the groups after it can cost. */
export const floorAfter = new StaticArray<f64>(MAX_LENGTH + 1);

// These are by the number of shared symbols.
export const sizes = new StaticArray<i32>(MAX_LENGTH + 1);
/** The address of a group's list of rows. */
export const members = new StaticArray<usize>(MAX_LENGTH + 1);
const ends = new StaticArray<usize>(MAX_LENGTH + 1);

/** With fewer secrets than this, floors are looked up: working them out mispredicts too often. */
const TABULATED: i32 = 128;
const floorTable = new StaticArray<f64>((MAX_LENGTH + 1) * TABULATED);

let lists = new StaticArray<usize>(0);

export function reserveGroups(mostSecrets: i32): void {
  lists = new StaticArray<usize>(mostSecrets);
}

/** Must follow a change of secrets or of measure. */
export function tabulateFloors(): void {
  if (secretCount >= TABULATED) return;
  for (let total = 0; total <= length; total++) {
    for (let size = 0; size <= secretCount; size++)
      floorTable[total * TABULATED + size] = evenFloor(total, size);
  }
}

/** Finds the groups' sizes, and from them the least that any guess of the family can cost. */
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

/** The dearer half of grouping, for a family whose floor has not ruled it out. */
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
  // With every symbol shared, all bulls but one cannot occur.
  return evenSplit(size, total + i32(total < length));
}
