// Counts the replies in all 16 lanes of the tile at once. That is faster than lane by lane when
// there are many secrets for each reply.
import { addressOf, LANES, MOST_REPLIES, sparseArray } from '../common/game';
import { combine, weightOf } from '../common/measure';
import { isWide, replyCount } from './rows';
import { secretCount, tile } from './tile';

/** With up to this many different replies, each is counted by comparing whole vectors with it. */
export const FEW_REPLIES: i32 = 32;

/** By reply, then lane. */
const byteCounts = new StaticArray<u8>((FEW_REPLIES + 4) * LANES);
/** Like `byteCounts`, with 16 bits for each count. They are all zero between calls. */
const counts = sparseArray<u16>(MOST_REPLIES * LANES);

/**
 * Fills in the cost of every lane and returns true. Returns false instead if the caller had better
 * weigh its `wanted` lanes one at a time.
 */
export function weighEveryLane(wanted: i32, costs: StaticArray<f64>): bool {
  if (replyCount <= FEW_REPLIES && secretCount <= i32(u8.MAX_VALUE)) {
    if (wanted * 4 <= replyCount) return false;
    seekEachReply();
    for (let lane = 0; lane < LANES; lane++) costs[lane] = costOfBytes(lane);
    return true;
  }
  if (wanted < LANES / 2 || secretCount * 2 < replyCount || secretCount > i32(u16.MAX_VALUE))
    return false;
  if (isWide) countSideBySide<u16>();
  else countSideBySide<u8>();
  takeCosts(costs);
  return true;
}

/** Fills `byteCounts`. Each pass counts four replies, so that the counts stay in registers. */
function seekEachReply(): void {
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
    const out = addressOf(byteCounts) + first * LANES;
    v128.store(out, withA);
    v128.store(out, withB, 16);
    v128.store(out, withC, 32);
    v128.store(out, withD, 48);
  }
}

function costOfBytes(lane: i32): f64 {
  let cost: f64 = 0;
  for (let reply = 0; reply < replyCount; reply++)
    cost = inline.always(combine(cost, weightOf(byteCounts[reply * LANES + lane])));
  return cost;
}

/**
 * Fills `counts`. Successive increments are in different lanes, so none stalls on the one before.
 */
function countSideBySide<T>(): void {
  const table = addressOf(counts);
  const end = tile + secretCount * LANES * sizeof<T>();
  for (let at = tile; at < end; at += LANES * sizeof<T>()) {
    inline.always(countFour<T>(at, table));
    inline.always(countFour<T>(at + 4 * sizeof<T>(), table + 8));
    inline.always(countFour<T>(at + 8 * sizeof<T>(), table + 16));
    inline.always(countFour<T>(at + 12 * sizeof<T>(), table + 24));
  }
}

function countFour<T>(replies: usize, table: usize): void {
  const a = table + (i32(load<T>(replies)) << 5);
  const b = table + (i32(load<T>(replies, sizeof<T>())) << 5);
  const c = table + (i32(load<T>(replies, 2 * sizeof<T>())) << 5);
  const d = table + (i32(load<T>(replies, 3 * sizeof<T>())) << 5);
  store<u16>(a, load<u16>(a) + 1);
  store<u16>(b, load<u16>(b, 2) + 1, 2);
  store<u16>(c, load<u16>(c, 4) + 1, 4);
  store<u16>(d, load<u16>(d, 6) + 1, 6);
}

function takeCosts(costs: StaticArray<f64>): void {
  const none = i16x8.splat(0);
  const one = i16x8.splat(1);
  for (let lane = 0; lane < LANES; lane++) costs[lane] = 0;
  for (let reply = 0; reply < replyCount; reply++) {
    const at = addressOf(counts) + (reply << 5);
    const first = i16x8.bitmask(i16x8.gt_u(v128.load(at), one));
    const second = i16x8.bitmask(i16x8.gt_u(v128.load(at, 16), one));
    for (let left = first | (second << 8); left !== 0; left &= left - 1) {
      const lane = ctz(left);
      costs[lane] = inline.always(combine(costs[lane], weightOf(load<u16>(at + 2 * lane))));
    }
    v128.store(at, none);
    v128.store(at, none, 16);
  }
}
