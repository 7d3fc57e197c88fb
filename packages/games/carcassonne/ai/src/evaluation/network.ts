// The evaluation's neural networks. Each values a "holding": a seat's figures in one region, or
// those in its hand. A holding's "facts" are the network's input features, and its "stakes" are
// amounts of points that the network's output weights.

/** How many facts describe a holding, and how many amounts of points it has at stake. */
export const FACTS = 20;
export const STAKES = 6;
export const UNITS = 16;

/** Each hidden unit has a bias, a weight for each fact, and then one for each stake. */
export const UNIT_WEIGHTS = 1 + FACTS + STAKES;
export const NETWORK_WEIGHTS = UNITS * UNIT_WEIGHTS;

/** There is a network for each of these. */
export const HOLDING_KINDS = ['field', 'road', 'castle', 'abbey', 'hand'] as const;

/** A seat's figures in one region, or what it has in hand. */
export interface Holding {
  /** Its place in `HOLDING_KINDS`. */
  kind: number;
  seat: number;
  /** Each is roughly from 0 to 1, and none depends much on how the rules score. */
  readonly facts: Float64Array;
  /** In points, from the rule set. */
  readonly stakes: Float64Array;
}

/**
 * The points that a holding is expected to add to what it is worth now. One hidden layer of ReLU
 * units reads the facts, and estimates how much of each stake will be won. It only adds and
 * multiplies, so every machine gets the same answer.
 */
export function gainOf({ kind, facts, stakes }: Holding, weights: Float64Array): number {
  let gain = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const start = kind * NETWORK_WEIGHTS + unit * UNIT_WEIGHTS;
    const activity = activityOf(facts, weights, start);
    if (activity > 0) gain += activity * payOf(stakes, weights, start);
  }
  return gain;
}

/** The activation, before the ReLU, of the unit whose weights begin at `start`. */
export function activityOf(facts: Float64Array, weights: Float64Array, start: number): number {
  let sum = weights[start]!;
  for (let at = 0; at < FACTS; at++) sum += facts[at]! * weights[start + 1 + at]!;
  return sum;
}

/** The unit's output weight: the points that its activation is multiplied by. */
export function payOf(stakes: Float64Array, weights: Float64Array, start: number): number {
  let sum = 0;
  for (let at = 0; at < STAKES; at++) sum += stakes[at]! * weights[start + 1 + FACTS + at]!;
  return sum;
}
