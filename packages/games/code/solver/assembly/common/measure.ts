// The cost of a guess. Each part that it makes has a weight, which depends on the part's size, and
// the cost is the sum of the weights or the largest. Weights are convex, so an even split of the
// secrets over the replies gives a lower bound on the cost.
let weights: usize = 0;
export let takesLargest: bool = false;
/** Taken off the cost of a guess that may be the secret. */
export let bonus: f64 = 0;

export function setMeasure(table: usize, largest: bool, bonusIfPossible: f64): void {
  weights = table;
  takesLargest = largest;
  bonus = bonusIfPossible;
}

export function weightOf(size: i32): f64 {
  return load<f64>(weights + size * sizeof<f64>());
}

/** Adds a weight to a cost. It uses the SIMD maximum, as the scalar one branches. */
export function combine(cost: f64, more: f64): f64 {
  if (takesLargest) return f64x2.extract_lane(f64x2.pmax(f64x2.splat(cost), f64x2.splat(more)), 0);
  return cost + more;
}

export function evenSplit(size: i32, replies: i32): f64 {
  if (size <= replies) return 0;
  const each = i32(u32(size) / u32(replies));
  const larger = size - each * replies;
  if (takesLargest) return weightOf(each + i32(larger > 0));
  return weightOf(each) * (replies - larger) + weightOf(each + 1) * larger;
}

/** A scaled limit must stay below 255, where sums of bytes saturate. */
export const HIGHEST_BYTE: f64 = 254;

/**
 * A factor that scales `limit` to fit a byte. It is a power of two, so whole weights stay exact and
 * a tie can be told from an improvement.
 */
export function byteScale(limit: f64): f64 {
  let scale: f64 = 128;
  while (limit * scale > HIGHEST_BYTE) scale /= 2;
  return scale;
}
