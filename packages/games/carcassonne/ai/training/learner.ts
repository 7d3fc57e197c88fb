import {
  activityOf,
  FACTS,
  gainOf,
  HOLDING_KINDS,
  NETWORK_WEIGHTS,
  payOf,
  STAKES,
  UNIT_WEIGHTS,
  UNITS,
  type Holding,
} from '../src/evaluation/network.ts';
import type { FastRandom } from '../src/playout/fast-random.ts';
import type { TrainingSample } from './self-play.ts';

/** The λ of TD(λ): how much of a position's target comes from beyond the next position. */
const TRACE = 0.7;
/** Adam's β₁ and β₂: the decay rates of its running means of the gradient and of its square. */
const MOMENTUM = 0.9;
const SPREAD_MOMENTUM = 0.995;
/** Weight decay, which keeps the weights of rarely seen inputs small. */
const DECAY = 0.01;

/**
 * Random input weights and zero output weights, so that the first games are played like `greedy`.
 */
export function untrainedWeights(rng: FastRandom): Float64Array {
  return Float64Array.from({ length: HOLDING_KINDS.length * NETWORK_WEIGHTS }, (_, at) => {
    const place = at % UNIT_WEIGHTS;
    if (place === 0) return 0.2;
    return place <= FACTS ? (rng.below(2001) - 1000) / 3000 : 0;
  });
}

/** Fits the weights, in place, to how games went on: TD(λ), with steps by Adam. */
export class Learner {
  private readonly gradient: Float64Array;
  private readonly means: Float64Array;
  private readonly spreads: Float64Array;
  private steps = 0;

  constructor(private readonly weights: Float64Array) {
    this.gradient = new Float64Array(weights.length);
    this.means = new Float64Array(weights.length);
    this.spreads = new Float64Array(weights.length);
  }

  /**
   * Adds a game's errors to the gradient for the next `step`.
   * @returns the mean squared error
   */
  study(game: readonly TrainingSample[]): number {
    let targets = this.guess(game.at(-1)!);
    let squares = 0;
    for (let at = game.length - 2; at >= 0; at--) {
      const position = game[at]!;
      const guesses = this.guess(position);
      if (game[at + 1]!.isSlip) {
        targets = guesses;
        continue;
      }
      const errors = guesses.map((guess, seat) => guess - targets[seat]!);
      for (const holding of position.holdings) this.blame(holding, errors[holding.seat]!);
      squares += errors[0]! ** 2;
      targets = guesses.map((guess, seat) => guess - TRACE * errors[seat]!);
    }
    return squares / game.length;
  }

  step(rate: number): void {
    const { weights, gradient, means, spreads } = this;
    const warmth = 1 - SPREAD_MOMENTUM ** ++this.steps;
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at]!;
      means[at] = MOMENTUM * means[at]! + (1 - MOMENTUM) * slope;
      spreads[at] = SPREAD_MOMENTUM * spreads[at]! + (1 - SPREAD_MOMENTUM) * slope * slope;
      const move = means[at]! / (Math.sqrt(spreads[at]! / warmth) + 1e-6);
      weights[at]! -= rate * (move + DECAY * weights[at]!);
    }
    gradient.fill(0);
  }

  /** By seat: its predicted final score less the mean of all seats, since only leads matter. */
  private guess({ scores, holdings }: TrainingSample): number[] {
    const totals = [...scores];
    for (const holding of holdings) totals[holding.seat]! += gainOf(holding, this.weights);
    const mean = totals.reduce((sum, total) => sum + total) / totals.length;
    return totals.map((total) => total - mean);
  }

  private blame({ kind, facts, stakes }: Holding, error: number): void {
    const { weights, gradient } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      const start = kind * NETWORK_WEIGHTS + unit * UNIT_WEIGHTS;
      const activity = activityOf(facts, weights, start);
      if (activity <= 0) continue;
      const slope = error * payOf(stakes, weights, start);
      gradient[start]! += slope;
      for (let at = 0; at < FACTS; at++) gradient[start + 1 + at]! += slope * facts[at]!;
      for (let at = 0; at < STAKES; at++)
        gradient[start + 1 + FACTS + at]! += error * activity * stakes[at]!;
    }
  }
}
