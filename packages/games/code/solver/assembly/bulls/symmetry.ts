// Symmetry pruning: skips a guess if an alphabetically earlier one must have the same cost.
import { bit, LANES, length, MAX_LENGTH, repeats, symbolCount } from '../common/game';
import { spellingOf } from './families';
import { present } from './secrets';

/** Symbols in no secret, and symbols in no guess so far. Those within a set are interchangeable. */
let absent: u64 = 0;
let unplayed: u64 = 0;
/** Pairs of interchangeable places: every guess so far has had the same symbol at both. */
const twins = new StaticArray<i32>(2 * MAX_LENGTH);
let twinsEnd: i32 = 0;

export function findSymmetry(played: StaticArray<i32>, count: i32): void {
  absent = (u64.MAX_VALUE >> u64(64 - symbolCount)) & ~present;
  unplayed = present;
  twinsEnd = 0;
  for (let place = 0; place < length; place++) {
    for (let row = 0; row < count; row++)
      unplayed &= ~bit(load<u8>(spellingOf(played[row]) + place));
    let twin = place - 1;
    while (twin >= 0 && !areTwins(twin, place, played, count)) twin--;
    if (twin < 0) continue;
    twins[twinsEnd++] = twin;
    twins[twinsEnd++] = place;
  }
}

export function isNeeded(symbols: u64): bool {
  // If symbols may repeat, the first absent symbol can stand for all the absent ones.
  if (repeats && (symbols & absent & (absent - 1)) !== 0) return false;
  return takesFirstOf(absent, symbols) && takesFirstOf(unplayed, symbols);
}

/** The lanes, among `lanes`, whose guess has its symbols in order at twin places. */
export function neededLanes(block: usize, lanes: i32): i32 {
  for (let at = 0; at < twinsEnd; at += 2) {
    const earlier = v128.load(block + twins[at] * LANES);
    lanes &= ~i8x16.bitmask(i8x16.gt_s(earlier, v128.load(block + twins[at + 1] * LANES)));
  }
  return lanes;
}

function takesFirstOf(alike: u64, symbols: u64): bool {
  const passedOver = alike & ~symbols;
  return passedOver === 0 || (alike & symbols) >> ctz(passedOver) === 0;
}

function areTwins(one: i32, other: i32, played: StaticArray<i32>, count: i32): bool {
  for (let row = 0; row < count; row++) {
    const guess = spellingOf(played[row]);
    if (load<u8>(guess + one) !== load<u8>(guess + other)) return false;
  }
  return true;
}
