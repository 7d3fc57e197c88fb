// The exact cost of each guess in a block.
import { addressOf, LANES, MAX_LENGTH } from '../common/game';
import { combine, weightOf } from '../common/measure';
import { countBulls, countWith, MOST_COUNTED } from './bulls';
import { floorAfter, groupCount, members, order, sizes } from './groups';

/** By lane. */
export const costs = new StaticArray<f64>(LANES);
/** By bulls, then lane. */
const partSizes = new StaticArray<i32>((MAX_LENGTH + 1) * LANES);

/** The lanes, among `lanes`, that cost no more than `limit`. */
export function weigh(lanes: i32, limit: f64): i32 {
  const ofNoneShared = weightOf(sizes[0]);
  for (let left = lanes; left !== 0; left &= left - 1) costs[ctz(left)] = ofNoneShared;
  for (let place = 0; place < groupCount && lanes !== 0; place++) {
    const total = order[place];
    countParts(total);
    for (let left = lanes; left !== 0; left &= left - 1) {
      const lane = ctz(left);
      let cost = costs[lane];
      for (let bulls = 0; bulls <= total; bulls++) {
        cost = inline.always(combine(cost, weightOf(partSizes[bulls * LANES + lane])));
      }
      costs[lane] = cost;
      lanes ^= i32(inline.always(combine(cost, floorAfter[place])) > limit) << lane;
    }
  }
  return lanes;
}

function countParts(total: i32): void {
  for (let done = 0; done < sizes[total]; done += MOST_COUNTED) {
    countBulls(
      members[total] + done * sizeof<usize>(),
      min(sizes[total] - done, MOST_COUNTED),
      total,
    );
    const kept = i32x4.splat(done > 0 ? -1 : 0);
    for (let bulls = 0; bulls <= total; bulls++) {
      const out = addressOf(partSizes) + bulls * LANES * sizeof<i32>();
      const low = i16x8.extend_low_i8x16_u(countWith(bulls));
      const high = i16x8.extend_high_i8x16_u(countWith(bulls));
      inline.always(addTo(out, kept, i32x4.extend_low_i16x8_u(low)));
      inline.always(addTo(out + 16, kept, i32x4.extend_high_i16x8_u(low)));
      inline.always(addTo(out + 32, kept, i32x4.extend_low_i16x8_u(high)));
      inline.always(addTo(out + 48, kept, i32x4.extend_high_i16x8_u(high)));
    }
  }
}

function addTo(sums: usize, kept: v128, more: v128): void {
  v128.store(sums, i32x4.add(v128.and(v128.load(sums), kept), more));
}
