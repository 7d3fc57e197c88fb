import {
  FAMILY,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
} from '@paddock/carcassonne';
import type { Agent, Role, Seating } from '@paddock/engine';
import { FastRandom } from './playout/fast-random.ts';
import { tooManyTiles, whyNoPlayouts } from './playout/limits.ts';
import { Translation } from './playout/translation.ts';
import { budgetFor } from './search/budget.ts';
import { GraphSearcher } from './search/graph-search.ts';
import { TreeSearch } from './search/tree-search.ts';

export const mcts: Role<CarcassonneGame> = {
  id: 'mcts',
  family: FAMILY,
  description: 'Plays out many games from each move, and takes the one that ends best',
  slow: true,
  objection: ({ game }) => tooManyTiles(game.terms),
  create: (seating) =>
    whyNoPlayouts(seating.game.terms) ? new GraphSearcher(seating) : new Searcher(seating),
};

/** One search settles both of a turn's moves. */
class Searcher implements Agent<CarcassonneMove, CarcassonneView> {
  private readonly translation: Translation;
  private readonly rng: FastRandom;
  /** The follower that goes with the tile just played, and how many tiles lie once it is laid. */
  private planned: { readonly tiles: number; readonly follower: CarcassonneMove } | undefined;

  constructor(private readonly seating: Seating<CarcassonneGame>) {
    this.translation = new Translation(seating.game.terms);
    this.rng = new FastRandom(seating.random);
  }

  move(view: CarcassonneView): CarcassonneMove {
    const { translation, planned } = this;
    this.planned = undefined;
    if (view.phase === 'follower' && planned?.tiles === view.tiles.length) return planned.follower;

    const hasMore = budgetFor(this.seating);
    const board = translation.boardOf(view);
    const search = new TreeSearch(board, translation.boardOf(view), this.rng);
    do search.runPlayout();
    while (hasMore(search.root.visits));

    const best = search.root.mostVisited();
    if (view.phase === 'follower') return translation.followerMove(board, best.move);
    board.lay(best.move);
    const follower = translation.followerMove(board, best.mostVisited().move);
    this.planned = { tiles: view.tiles.length + 1, follower };
    return translation.placeMove(board, best.move);
  }
}
