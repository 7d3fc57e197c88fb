import {
  FAMILY,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
} from '@paddock/carcassonne-rules';
import type { Agent, Role, Seating } from '@paddock/engine';
import type { Board } from './playout/board.ts';
import { FastRandom } from './playout/fast-random.ts';
import { tooManyTiles, whyNoPlayouts } from './playout/limits.ts';
import { Translation } from './playout/translation.ts';
import { budgetFor } from './search/budget.ts';
import { GraphSearcher } from './search/graph-search.ts';
import { Judge, type Turn } from './search/judge.ts';
import { plausibleTurn, POSITIONS, slackFor } from './search/levels.ts';
import { TurnSearch } from './search/turn-search.ts';

export const mcts: Role<CarcassonneGame> = {
  id: 'mcts',
  family: FAMILY,
  description: 'Plays a few tiles on from each turn, and takes the one that looks best',
  slow: true,
  objection: ({ game }) => tooManyTiles(game.terms),
  create: (seating) =>
    whyNoPlayouts(seating.game.terms) ? new GraphSearcher(seating) : new Searcher(seating),
};

/** Chooses a turn's tile and follower in one search, and keeps the follower for the second call. */
class Searcher implements Agent<CarcassonneMove, CarcassonneView> {
  private readonly translation: Translation;
  private readonly rng: FastRandom;
  private judge: Judge | undefined;
  /**
   * The follower chosen with the last tile, and the number of tiles on the board once that is laid.
   */
  private planned: { readonly tiles: number; readonly follower: CarcassonneMove } | undefined;

  constructor(private readonly seating: Seating<CarcassonneGame>) {
    this.translation = new Translation(seating.game.terms);
    this.rng = new FastRandom(seating.random);
  }

  move(view: CarcassonneView): CarcassonneMove {
    const { translation, planned } = this;
    this.planned = undefined;
    if (view.phase === 'follower' && planned?.tiles === view.tiles.length) return planned.follower;

    const hasMore = budgetFor(this.seating, POSITIONS);
    const board = translation.boardOf(view);
    const { place, choice } = this.chooseTurn(board, hasMore);
    if (view.phase === 'follower') return translation.followerMove(board, choice);
    board.lay(place);
    const follower = translation.followerMove(board, choice);
    this.planned = { tiles: view.tiles.length + 1, follower };
    return translation.placeMove(board, place);
  }

  private chooseTurn(board: Board, hasMore: (positions: number) => boolean): Turn {
    const judge = (this.judge ??= new Judge(board));
    const turns = judge.turnsOn(board);
    const slack = slackFor(this.seating);
    if (slack > 0) return plausibleTurn(turns, slack, this.rng);
    const search = new TurnSearch(board, turns, judge, this.rng);
    search.run(hasMore);
    return search.best;
  }
}
