import { FACTS, gainOf, STAKES, type Holding } from './network.ts';

const SLOTS = 512;
/** Roots of numbers with no simple ratio, so that different holdings all but never sum alike. */
const MIXERS = Float64Array.from({ length: FACTS + STAKES }, (_, at) => Math.sqrt(at + Math.SQRT2));

/** Remembers what the networks said, since a turn leaves most holdings as any other turn would. */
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
