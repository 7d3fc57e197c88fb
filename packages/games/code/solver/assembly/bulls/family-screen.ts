// A cheap filter that prunes 16 families at once, when there are few secrets. It computes the same
// lower bounds ("floors") as `sizeGroups`, but scaled to bytes. They are rounded down, so it never
// prunes a family that is within the limit.
import { LANES, length, MAX_LENGTH, symbolCount, vectorsFor } from '../common/game';
import { byteScale, takesLargest, weightOf } from '../common/measure';
import { familyCount, firstOf, spellingOf } from './families';
import { evenFloor } from './groups';
import { matchOffset, secretCount } from './secrets';

export const MOST_SCREENED: i32 = 48;

/**
 * By shared symbols, then group size: the group's lower bound. Larger groups use the last entry.
 */
const FLOORS = memory.data((MAX_LENGTH + 1) * LANES, LANES);
/** For each secret, the `matchOffset` of each of its copies of a symbol. */
const COPIES = memory.data(MOST_SCREENED * MAX_LENGTH * sizeof<u16>(), LANES);
/** For each secret, a vector of how many symbols it shares with each family, negated. */
const SHARED = memory.data(MOST_SCREENED * LANES, LANES);

/** For each 16 families, then each copy of each symbol: the families that have it, as -1. */
let copiesHeld: usize = 0;
let stride: i32 = 0;
let scale: f64 = 0;

export function listCopiesHeld(): void {
  stride = matchOffset(0, symbolCount);
  copiesHeld = heap.alloc(vectorsFor(familyCount) * stride);
  for (let family = 0; family < familyCount; family++) {
    const lane = copiesHeld + (family >> 4) * stride + (family & 15);
    for (let place = 0; place < length; place++)
      store<i8>(lane + copyOffset(spellingOf(firstOf(family)), place), -1);
  }
}

/**
 * Prepares `screenFamilies` for these secrets.
 * @param limit the highest limit that `screenFamilies` will be given
 */
export function aimAtFamilies(secrets: StaticArray<i32>, limit: f64): void {
  for (let at = 0; at < secretCount; at++) {
    for (let place = 0; place < length; place++)
      store<u16>(COPIES + 2 * (at * length + place), copyOffset(spellingOf(secrets[at]), place));
  }
  scale = byteScale(limit);
  for (let total = 0; total <= length; total++) {
    for (let size = 0; size < min(LANES, secretCount + 1); size++) {
      const floor = total === 0 ? weightOf(size) : evenFloor(total, size);
      store<u8>(FLOORS + total * LANES + size, u8(min(floor * scale, 255)));
    }
  }
}

/** Of the 16 families from `first`, a bit for each whose guesses may cost no more than the limit. */
export function screenFamilies(first: i32, limit: f64): i32 {
  const held = copiesHeld + (first >> 4) * stride;
  const end = SHARED + secretCount * LANES;
  for (let out = SHARED, copy = COPIES; out < end; out += LANES) {
    let shared = i8x16.splat(0);
    for (const next = copy + 2 * length; copy < next; copy += 2)
      shared = i8x16.add(shared, v128.load(held + load<u16>(copy)));
    v128.store(out, shared);
  }
  let floor = i8x16.splat(0);
  for (let total = 0; total <= length; total += 2) {
    const one = i8x16.splat(i8(-total));
    const other = i8x16.splat(i8(-total - 1));
    let withOne = i8x16.splat(0);
    let withOther = withOne;
    for (let at = SHARED; at < end; at += LANES) {
      withOne = i8x16.sub(withOne, i8x16.eq(v128.load(at), one));
      withOther = i8x16.sub(withOther, i8x16.eq(v128.load(at), other));
    }
    floor = inline.always(withGroup(floor, total, withOne));
    if (total < length) floor = inline.always(withGroup(floor, total + 1, withOther));
  }
  return i8x16.bitmask(i8x16.le_u(floor, i8x16.splat(u8(limit * scale))));
}

function withGroup(floor: v128, total: i32, sizes: v128): v128 {
  const clipped = i8x16.min_u(sizes, i8x16.splat(i8(LANES - 1)));
  const more = i8x16.swizzle(v128.load(FLOORS + total * LANES), clipped);
  return takesLargest ? i8x16.max_u(floor, more) : i8x16.add_sat_u(floor, more);
}

function copyOffset(spelling: usize, place: i32): i32 {
  const symbol = load<u8>(spelling + place);
  let earlier = 0;
  for (let at = 0; at < place; at++) earlier += i32(load<u8>(spelling + at) === symbol);
  return matchOffset(earlier, symbol);
}
