// All that the review asks of the tree search.
import type { CarcassonneMove, CarcassonneView, Terms } from '@paddock/carcassonne';
import type { Random } from '@paddock/engine';
import { FastRandom } from '../playout/fast-random.ts';
import { Translation } from '../playout/translation.ts';
import { playOut } from '../search/policy.ts';
import { TreeSearch } from '../search/tree-search.ts';

/** Fewer say too little of their own spread to tell a mistake from luck. */
const FEWEST_SAMPLES = 30;

export class Estimator {
  private readonly translation: Translation;

  constructor(terms: Terms) {
    this.translation = new Translation(terms);
  }

  /** The tile's move and the figure's, as a search of so many playouts would make them. */
  bestTurn(view: CarcassonneView, playouts: number, random: Random): CarcassonneMove[] {
    const { translation } = this;
    const board = translation.boardOf(view);
    const search = new TreeSearch(board, translation.boardOf(view), new FastRandom(random));
    for (let done = 0; done < playouts; done++) search.runPlayout();
    const best = search.root.mostVisited();
    board.lay(best.move);
    return [
      translation.placeMove(board, best.move),
      translation.followerMove(board, best.mostVisited().move),
    ];
  }

  /**
   * By seat, the final lead in each of so many playouts from between two turns; none for a seat
   * that is out. Each has a stream of its own, so that those from two positions can be paired.
   */
  sampleLeads(view: CarcassonneView, playouts: number, random: Random): number[][] {
    const [start, board] = [this.translation.boardOf(view), this.translation.boardOf(view)];
    const leads = view.players.map((): number[] => []);
    for (let done = 0; done < Math.max(FEWEST_SAMPLES, playouts); done++) {
      board.copy(start);
      playOut(board, new FastRandom(random));
      for (const [seat, { out }] of view.players.entries()) {
        if (!out) leads[seat]!.push(board.players.leadOf(seat));
      }
    }
    return leads;
  }
}
