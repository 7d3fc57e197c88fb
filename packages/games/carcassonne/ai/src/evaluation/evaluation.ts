import type { Seat } from '@paddock/engine';
import type { Bag } from '../playout/bag.ts';
import type { Board } from '../playout/board.ts';
import { GainCache } from './gain-cache.ts';
import { Holdings } from './holdings.ts';

/** The static evaluation function: estimates the final lead from a position between turns. */
export class Evaluation {
  readonly holdings: Holdings;
  private readonly cache: GainCache;
  /** By seat. Only their differences mean anything. */
  private readonly totals: Float64Array;

  /** @param board any board of the game */
  constructor(board: Board, weights: Float64Array) {
    this.cache = new GainCache(weights);
    this.holdings = new Holdings(board);
    this.totals = new Float64Array(board.players.scores.length);
  }

  /**
   * Call this whenever the bag changes, before `leadOf`. One call serves every way to play a tile.
   */
  countTiles(bag: Bag): void {
    this.holdings.prospects.tilesLeft.count(bag);
    this.cache.clear();
  }

  /** A seat's final lead over the best of the others, in points. With an empty bag it is exact. */
  leadOf(board: Board, seat: Seat): number {
    const { holdings, totals, cache } = this;
    holdings.describe(board);
    for (let each = 0; each < totals.length; each++) totals[each] = holdings.scores[each]!;
    if (board.bag.size > 0) {
      for (let at = 0; at < holdings.count; at++) {
        const holding = holdings.list[at]!;
        totals[holding.seat]! += cache.gainOf(holding);
      }
    }
    return board.players.leadOf(seat, totals);
  }
}
