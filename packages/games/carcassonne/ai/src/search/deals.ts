import { Bag } from '../playout/bag.ts';
import type { Board } from '../playout/board.ts';
import type { FastRandom } from '../playout/fast-random.ts';

/** A long deal has this many tiles, or all of them if no more than `LAST_TILES` are left. */
const LONG_DEAL = 3;
const LAST_TILES = 5;
/** This many long deals together have the same weight as all the short ones. */
const LONG_DEALS_A_WEIGHT = 40;

/** Tiles that may come next. */
export interface Deal {
  /** To be drawn from the bag in this order. */
  readonly slots: readonly number[];
  /** How much it counts in a mean. */
  readonly weight: number;
}

/**
 * The sequences of draws ("deals") against which a search tries every candidate turn. Using the
 * same ones for all keeps luck out of the comparison. First come the short deals: each kind of tile
 * alone, weighted by its chance. Longer, random ones follow.
 */
export class Deals {
  /** With one tile left or none, the short deals are all that can happen. */
  readonly count: number;
  private readonly made: Deal[];
  private readonly bag: Bag;

  constructor(
    private readonly start: Board,
    private readonly rng: FastRandom,
  ) {
    this.bag = new Bag(start.tables);
    this.made = shortDeals(start.bag);
    this.count = start.bag.size > 1 ? Infinity : this.made.length;
  }

  at(nth: number): Deal {
    while (this.made.length <= nth) this.made.push(this.longDeal());
    return this.made[nth]!;
  }

  private longDeal(): Deal {
    const { bag, rng } = this;
    bag.copy(this.start.bag);
    const slots = Array.from({ length: bag.size <= LAST_TILES ? bag.size : LONG_DEAL }, () => {
      const slot = bag.anySlot(rng);
      bag.take(slot);
      return slot;
    });
    return { slots, weight: 1 / LONG_DEALS_A_WEIGHT };
  }
}

/** The likeliest first, as a short search may try only those. */
function shortDeals(bag: Bag): Deal[] {
  const kinds = bag.nextKinds();
  return [...new Set(kinds)]
    .map((kind) => ({
      slots: [bag.slotOf(kind)],
      weight: kinds.filter((each) => each === kind).length / kinds.length,
    }))
    .toSorted((a, b) => b.weight - a.weight);
}
