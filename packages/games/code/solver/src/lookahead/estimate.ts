import type { Measure } from '../measure.ts';
import type { Splitter } from '../splitter.ts';

/** Found by trial. It is above 1 as the first guess's uneven parts cost more than an average says. */
const SPLITS_WEIGHT = 2;

const measures = new WeakMap<Splitter, Measure>();

/**
 * An estimate of the guesses that good play takes. A part of n secrets needs at least 2n − 1, and
 * about one more a secret for each time that it must be split into half the replies there are.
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
