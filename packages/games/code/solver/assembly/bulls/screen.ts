// A cheap filter that prunes guesses from a block. It is for small groups, where looking up exact
// weights lane by lane would cost more than the counting. Weights are scaled to bytes and rounded
// down, so it never prunes a guess that is within the limit.
import { LANES } from '../common/game';
import { byteScale, HIGHEST_BYTE, takesLargest, weightOf } from '../common/measure';
import { countBulls, countWith } from './bulls';
import { floorAfter, groupCount, members, order, sizes } from './groups';

const TABLE = memory.data(2 * LANES, LANES);

let scale: f64 = 0;
/** The highest limit that `TABLE` serves at its present scale. */
let ceiling: f64 = -1;

export function forgetScale(): void {
  ceiling = -1;
}

/** The lanes, among `lanes`, that may cost no more than `limit`. */
export function screen(lanes: i32, limit: f64): i32 {
  if (limit > ceiling || limit * scale < HIGHEST_BYTE / 2 - scale) rescale(limit);
  const small = v128.load(TABLE);
  const large = v128.load(TABLE, 16);
  const last = i8x16.splat(i8(2 * LANES - 1));
  const half = i8x16.splat(i8(LANES));
  let cost = i8x16.splat(u8(min(weightOf(min(sizes[0], 2 * LANES)) * scale, 255)));
  for (let place = 0; place < groupCount && lanes !== 0; place++) {
    const total = order[place];
    countBulls(members[total], sizes[total], total);
    for (let bulls = 0; bulls <= total; bulls++) {
      const size = i8x16.min_u(countWith(bulls), last);
      const weight = v128.or(
        i8x16.swizzle(small, size),
        i8x16.swizzle(large, i8x16.sub(size, half)),
      );
      cost = takesLargest ? i8x16.max_u(cost, weight) : i8x16.add_sat_u(cost, weight);
    }
    const room = takesLargest ? limit : limit - floorAfter[place];
    lanes &= i8x16.bitmask(i8x16.le_u(cost, i8x16.splat(u8(room * scale))));
  }
  return lanes;
}

function rescale(limit: f64): void {
  scale = byteScale(limit);
  ceiling = HIGHEST_BYTE / scale;
  for (let size = 0; size < 2 * LANES; size++)
    store<u8>(TABLE + size, u8(min(weightOf(size) * scale, 255)));
}
