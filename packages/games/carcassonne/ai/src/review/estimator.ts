// All that the review asks of the search.
import type { CarcassonneMove, CarcassonneView, Terms } from '@paddock/carcassonne-rules';
import type { Random } from '@paddock/engine';
import type { Board } from '../playout/board.ts';
import { FastRandom } from '../playout/fast-random.ts';
import { Translation } from '../playout/translation.ts';
import { Deals } from '../search/deals.ts';
import { Judge } from '../search/judge.ts';
import { TurnSearch } from '../search/turn-search.ts';

/** Roughly how many positions are evaluated in playing one tile. */
const POSITIONS_A_DEAL = 60;

export class Estimator {
  private readonly translation: Translation;
  private judge: Judge | undefined;

  constructor(terms: Terms) {
    this.translation = new Translation(terms);
  }

  /** The two moves of the turn that a search of this many positions chooses. */
  bestTurn(view: CarcassonneView, positions: number, random: Random): CarcassonneMove[] {
    const { translation } = this;
    const board = translation.boardOf(view);
    const judge = this.judgeOf(board);
    const search = new TurnSearch(board, judge.turnsOn(board), judge, new FastRandom(random));
    search.run((done) => done < positions);
    const { place, choice } = search.best;
    board.lay(place);
    return [translation.placeMove(board, place), translation.followerMove(board, choice)];
  }

  /**
   * By seat, the expected final lead from a position between turns; `null` for a seat that is out.
   * It is a mean over the search's first deals, which depend only on the bag and the seed.
   */
  expectedLeads(view: CarcassonneView, positions: number, random: Random): (number | null)[] {
    const start = this.translation.boardOf(view);
    const [board, judge] = [start.clone(), this.judgeOf(start)];
    const deals = new Deals(start, new FastRandom(random));
    const count = Math.min(deals.count, positions / POSITIONS_A_DEAL);
    const playing = [...view.players.keys()].filter((seat) => !view.players[seat]!.out);
    const sums = view.players.map(() => 0);
    let weights = 0;
    for (let nth = 0; nth < count; nth++) {
      const { slots, weight } = deals.at(nth);
      board.copy(start);
      judge.playOn(board, slots);
      for (const seat of playing) sums[seat]! += weight * judge.leadOf(board, seat);
      weights += weight;
    }
    return sums.map((sum, seat) => (playing.includes(seat) ? sum / weights : null));
  }

  private judgeOf(board: Board): Judge {
    return (this.judge ??= new Judge(board));
  }
}
