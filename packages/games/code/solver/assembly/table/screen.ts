// A cheap filter that computes a lower bound on the cost of all 16 guesses in a block at once. It
// never prunes a guess that is within the limit.
import { LANES } from '../common/game';
import { byteScale, takesLargest, weightOf } from '../common/measure';
import { FEW_REPLIES } from './lane-counts';
import { openPartCounts, partsIn } from './part-counts';
import { highOffset, isWide, replyCount } from './rows';
import { isSummed, rows, secretCount, tile } from './tile';

/**
 * Comparing every pair of secrets is quadratic, so it is done for few secrets only. A strict limit,
 * which allows few repeated replies, prunes a block early and so affords more.
 */
const MOST_PAIRED: i32 = 64;
const MOST_PAIRED_IF_STRICT: i32 = 128;
const STRICT_REPEATS: f64 = 24;

/** What a secret adds to the cost, by how many earlier ones have its reply; scaled, and rounded down. */
const STEPS = memory.data(LANES, LANES);

/** How many of the secrets are compared in pairs; 0 if none. */
let paired: i32 = 0;
let scaledLimit: i32 = 0;
/** A lane with fewer parts than this is over the limit; 0 if parts are not counted. */
let fewestParts: i32 = 0;

/** Chooses how to filter. Call this whenever the secrets, the measure or the limit change. */
export function aimScreen(limit: f64): void {
  paired = fewestParts = 0;
  if (isSummed || limit < 0 || limit >= weightOf(secretCount)) return;
  const repeats = limit / weightOf(2);
  const most = replyCount <= FEW_REPLIES ? FEW_REPLIES : MOST_PAIRED;
  if (secretCount <= most) paired = secretCount;
  else if (repeats < STRICT_REPEATS) paired = min(secretCount, MOST_PAIRED_IF_STRICT);
  else if (!isWide && replyCount > FEW_REPLIES && !takesLargest && repeats < secretCount * 0.95)
    fewestParts = min(secretCount - i32(repeats), 255);
  if (fewestParts > 0) openPartCounts();
  if (paired === 0) return;

  const scale = byteScale(limit);
  scaledLimit = i32(limit * scale);
  for (let earlier = 0; earlier < min(LANES, secretCount); earlier++) {
    const step = weightOf(earlier + 1) - (takesLargest ? 0 : weightOf(earlier));
    store<u8>(STEPS + earlier, u8(min(step * scale, 255)));
  }
}

/** The lanes, among `lanes`, that may cost no more than the limit. */
export function screen(block: i32, lanes: i32): i32 {
  if (paired > 0)
    return isWide ? byPairs<u16>(block * LANES, lanes) : byPairs<u8>(block * LANES, lanes);
  if (fewestParts === 0 || popcnt(lanes) < 6) return lanes;
  return lanes & i8x16.bitmask(i8x16.ge_u(partsIn(block), i8x16.splat(u8(fewestParts))));
}

/** Takes the secrets four at a time, and compares each with all that came before. */
function byPairs<T>(offset: i32, lanes: i32): i32 {
  const wide = sizeof<T>() > 1;
  const step = LANES * sizeof<T>();
  const highAt = offset + highOffset();
  const limit = i8x16.splat(u8(scaledLimit));
  const first = tile;
  let cost = i8x16.splat(0);
  let next = first;
  for (let at = rows, left = paired; left > 0; at += 16, left -= 4) {
    const a = v128.load(load<usize>(at) + offset);
    const b = v128.load(load<usize>(at, 4) + offset);
    const c = v128.load(load<usize>(at, 8) + offset);
    const d = v128.load(load<usize>(at, 12) + offset);
    const aa = wide ? v128.load(load<usize>(at) + highAt) : a;
    const bb = wide ? v128.load(load<usize>(at, 4) + highAt) : b;
    const cc = wide ? v128.load(load<usize>(at, 8) + highAt) : c;
    const dd = wide ? v128.load(load<usize>(at, 12) + highAt) : d;
    // How many earlier secrets have the same reply; negated, as a true comparison gives -1.
    let likeA = i8x16.splat(0);
    let likeB = same<T>(a, aa, b, bb);
    let likeC = i8x16.add(same<T>(a, aa, c, cc), same<T>(b, bb, c, cc));
    let likeD = i8x16.add(same<T>(a, aa, d, dd), same<T>(b, bb, d, dd));
    likeD = i8x16.add(likeD, same<T>(c, cc, d, dd));
    for (let earlier = first; earlier < next; earlier += step) {
      const low = v128.load(earlier);
      const high = wide ? v128.load(earlier, 16) : low;
      likeA = i8x16.add(likeA, same<T>(low, high, a, aa));
      likeB = i8x16.add(likeB, same<T>(low, high, b, bb));
      likeC = i8x16.add(likeC, same<T>(low, high, c, cc));
      likeD = i8x16.add(likeD, same<T>(low, high, d, dd));
    }
    cost = inline.always(withStep(cost, likeA));
    if (left > 1) cost = inline.always(withStep(cost, likeB));
    if (left > 2) cost = inline.always(withStep(cost, likeC));
    if (left > 3) cost = inline.always(withStep(cost, likeD));
    lanes &= i8x16.bitmask(i8x16.le_u(cost, limit));
    if (lanes === 0) break;
    inline.always(keep<T>(next, a, aa));
    inline.always(keep<T>(next + step, b, bb));
    inline.always(keep<T>(next + 2 * step, c, cc));
    inline.always(keep<T>(next + 3 * step, d, dd));
    next += 4 * step;
  }
  return lanes;
}

function same<T>(low: v128, high: v128, otherLow: v128, otherHigh: v128): v128 {
  const lows = i8x16.eq(low, otherLow);
  return sizeof<T>() > 1 ? v128.and(lows, i8x16.eq(high, otherHigh)) : lows;
}

function keep<T>(at: usize, low: v128, high: v128): void {
  v128.store(at, low);
  if (sizeof<T>() > 1) v128.store(at, high, 16);
}

/**
 * Adds one secret's step to the cost. Weights are convex, so the last entry of `STEPS` is a lower
 * bound on all later steps.
 */
function withStep(cost: v128, minusEarlier: v128): v128 {
  const earlier = i8x16.min_u(i8x16.abs(minusEarlier), i8x16.splat(i8(LANES - 1)));
  const step = i8x16.swizzle(v128.load(STEPS), earlier);
  return takesLargest ? i8x16.max_u(cost, step) : i8x16.add_sat_u(cost, step);
}
