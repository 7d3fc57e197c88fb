// The exact cost of the guesses in a block.
import { addressOf, LANES, sparseArray, MOST_REPLIES } from '../common/game';
import { combine, weightOf } from '../common/measure';
import { weighEveryLane } from './lane-counts';
import { isWide } from './rows';
import { fillTile, secretCount, tile } from './tile';

/** By lane. */
export const costs = new StaticArray<f64>(LANES);
/** The sizes of the parts, as `sizeParts` last found them. */
export const partSizes = sparseArray<i32>(MOST_REPLIES);

/** By reply. They are all zero between calls. */
const counts = sparseArray<i32>(MOST_REPLIES);
const met = sparseArray<u16>(MOST_REPLIES + 1);

/** The lanes, among `lanes`, that cost no more than `limit`. */
export function weigh(block: i32, lanes: i32, limit: f64): i32 {
  fillTile(block);
  const isWeighed = weighEveryLane(popcnt(lanes), costs);
  for (let left = lanes; left !== 0; left &= left - 1) {
    const lane = ctz(left);
    if (!isWeighed) costs[lane] = costOfParts(sizeParts(lane));
    lanes ^= i32(costs[lane] > limit) << lane;
  }
  return lanes;
}

/** Fills `partSizes` for one lane of the tile, and gives the number of parts. */
export function sizeParts(lane: i32): i32 {
  const parts = isWide ? countLane<u16>(lane) : countLane<u8>(lane);
  for (let part = 0; part < parts; part++) {
    partSizes[part] = counts[met[part]];
    counts[met[part]] = 0;
  }
  return parts;
}

function countLane<T>(lane: i32): i32 {
  const step = LANES * sizeof<T>();
  const table = addressOf(counts);
  const first = addressOf(met);
  let next = first;
  for (let at = tile + lane * sizeof<T>(), end = at + secretCount * step; at < end; at += step) {
    const reply = i32(load<T>(at));
    const count = load<i32>(table + (reply << 2));
    store<i32>(table + (reply << 2), count + 1);
    // A branchless append: always write the reply, but advance only if it is new.
    store<u16>(next, reply);
    next += i32(count === 0) << 1;
  }
  return i32(next - first) >> 1;
}

function costOfParts(parts: i32): f64 {
  let cost: f64 = 0;
  for (let part = 0; part < parts; part++)
    cost = inline.always(combine(cost, weightOf(partSizes[part])));
  return cost;
}
