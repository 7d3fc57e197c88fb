import type { Measure } from '../measure.ts';
import type { Splitter } from '../splitter.ts';

/** Tuned by experiment. It is above 1 because real splits are uneven, and so cost more. */
const SPLITS_WEIGHT = 2;

const measures = new WeakMap<Splitter, Measure>();

/**
 * A measure that estimates the guesses that good play takes. A part of n secrets needs at least 2n
 * − 1. Each further split that it needs adds about one guess for each secret, where a split is
 * assumed to use half of the possible replies.
 */
export function guessesAhead(splitter: Splitter): Measure {
  const known = measures.get(splitter);
  if (known) return known;
  const ways = Math.max(2, (splitter.branching + 1) / 2);
  const measure: Measure = {
    weigh: (size) =>
      size < 2
        ? 0
        : size - 1 + (SPLITS_WEIGHT * size * Math.log1p((size - 2) / ways)) / Math.log(ways),
    combine: 'sum',
    bonus: 1,
  };
  measures.set(splitter, measure);
  return measure;
}
