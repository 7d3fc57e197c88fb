// The exact cost of the guesses in a block.
import { addressOf, LANES, sparseArray, MOST_REPLIES } from '../common/game';
import { combine, weightOf } from '../common/measure';
import { isWide, replyCount } from './rows';
import { fillTile, secretCount, tile } from './tile';

/** With no more replies than this, each is counted in all lanes at once. */
export const FEW_REPLIES: i32 = 32;
/** A count must fit its byte. */
const MOST_COUNTED: i32 = 255;

/** By lane. */
export const costs = new StaticArray<f64>(LANES);
/** The sizes of the parts, as `sizeParts` last found them. */
export const partSizes = sparseArray<i32>(MOST_REPLIES);

/** By reply. They are all zero between calls. */
const counts = sparseArray<i32>(MOST_REPLIES);
const met = sparseArray<u16>(MOST_REPLIES + 1);
/** By reply, then lane. */
const laneCounts = new StaticArray<u8>((FEW_REPLIES + 4) * LANES);

/** The lanes, among `lanes`, that cost no more than `limit`. */
export function weigh(block: i32, lanes: i32, limit: f64): i32 {
  fillTile(block);
  const isCounted =
    replyCount <= FEW_REPLIES && secretCount <= MOST_COUNTED && popcnt(lanes) * 4 > replyCount;
  if (isCounted) countEveryLane();
  for (let left = lanes; left !== 0; left &= left - 1) {
    const lane = ctz(left);
    const cost = (costs[lane] = isCounted ? costOfCounted(lane) : costOfParts(sizeParts(lane)));
    lanes ^= i32(cost > limit) << lane;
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
    // Without a branch: the entry stays only if the reply is new.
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

/** Four counts a pass stay in registers. */
function countEveryLane(): void {
  const end = tile + secretCount * LANES;
  for (let first = 0; first < replyCount; first += 4) {
    const a = i8x16.splat(i8(first));
    const b = i8x16.splat(i8(first + 1));
    const c = i8x16.splat(i8(first + 2));
    const d = i8x16.splat(i8(first + 3));
    let withA = i8x16.splat(0);
    let withB = withA;
    let withC = withA;
    let withD = withA;
    for (let at = tile; at < end; at += LANES) {
      const replies = v128.load(at);
      withA = i8x16.sub(withA, i8x16.eq(replies, a));
      withB = i8x16.sub(withB, i8x16.eq(replies, b));
      withC = i8x16.sub(withC, i8x16.eq(replies, c));
      withD = i8x16.sub(withD, i8x16.eq(replies, d));
    }
    const out = addressOf(laneCounts) + first * LANES;
    v128.store(out, withA);
    v128.store(out, withB, 16);
    v128.store(out, withC, 32);
    v128.store(out, withD, 48);
  }
}

function costOfCounted(lane: i32): f64 {
  let cost: f64 = 0;
  for (let reply = 0; reply < replyCount; reply++)
    cost = inline.always(combine(cost, weightOf(laneCounts[reply * LANES + lane])));
  return cost;
}
