import { FACTS, gainOf, STAKES, type Holding } from './network.ts';

const SLOTS = 512;
/**
 * Hash multipliers: square roots in no simple ratio, so that different holdings almost never
 * collide.
 */
const MIXERS = Float64Array.from({ length: FACTS + STAKES }, (_, at) => Math.sqrt(at + Math.SQRT2));

/**
 * Caches the networks' output by a hash of the holding, as most are the same after any choice of
 * turn.
 */
export class GainCache {
  private readonly prints = new Float64Array(SLOTS);
  private readonly gains = new Float64Array(SLOTS);

  constructor(private readonly weights: Float64Array) {}

  clear(): void {
    this.prints.fill(0);
  }

  gainOf(holding: Holding): number {
    const { kind, facts, stakes } = holding;
    let print = kind + 1;
    for (let at = 0; at < FACTS; at++) print += facts[at]! * MIXERS[at]!;
    for (let at = 0; at < STAKES; at++) print += stakes[at]! * MIXERS[FACTS + at]!;
    const slot = (print * 2 ** 18) & (SLOTS - 1);
    if (this.prints[slot] !== print) {
      this.prints[slot] = print;
      this.gains[slot] = gainOf(holding, this.weights);
    }
    return this.gains[slot]!;
  }
}
