/** What a guess costs, from the sizes of the parts into which it splits the secrets. */
export interface Measure {
  /** Zero for sizes 0 and 1, and convex: the kernel's shortcuts rely on an even split being best. */
  weigh(size: number): number;
  readonly combine: 'sum' | 'largest';
  /** Taken off the cost of a guess that may be the secret. */
  readonly bonus: number;
  /**
   * A plugin's cost function over all the parts. It overrides the fields above, and runs in
   * JavaScript.
   */
  readonly ofParts?: (sizes: readonly number[]) => number;
}

/** Costs this close are equal. */
export const TIE = 1e-7;

const beyondOne = (size: number): number => Math.max(0, size - 1);

export const LARGEST_PART: Measure = { weigh: beyondOne, combine: 'largest', bonus: 0 };

/** The number of secrets minus the number of parts. */
export const FEWER_PARTS: Measure = { weigh: beyondOne, combine: 'sum', bonus: 0 };

/** The sum of the squared sizes, minus the number of secrets. */
export const SQUARED_SIZES: Measure = {
  weigh: (size) => size * beyondOne(size),
  combine: 'sum',
  bonus: 0,
};

/** The bits that are still to be learnt, summed over the secrets. */
export const UNCERTAINTY: Measure = {
  weigh: (size) => (size > 1 ? size * Math.log2(size) : 0),
  combine: 'sum',
  bonus: 0,
};

export function costOf(measure: Measure, sizes: Iterable<number>, isPossible: boolean): number {
  if (measure.ofParts) {
    const parts = [...sizes];
    // A guess that tells nothing must come last whatever the plugin says, or it is played for ever.
    return parts.length > 1 || isPossible ? measure.ofParts(parts) : Number.MAX_VALUE;
  }
  let cost = 0;
  for (const size of sizes) {
    if (size < 2) continue;
    const weight = measure.weigh(size);
    cost = measure.combine === 'sum' ? cost + weight : Math.max(cost, weight);
  }
  return isPossible ? cost - measure.bonus : cost;
}
