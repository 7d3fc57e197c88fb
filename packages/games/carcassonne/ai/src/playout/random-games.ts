import type { CarcassonneGame, CarcassonneMove } from '@paddock/carcassonne-rules';
import { SetupError, type Random } from '@paddock/engine';
import type { Board } from './board.ts';
import { NONE } from './codes.ts';
import { FastRandom } from './fast-random.ts';
import { whyNoPlayouts } from './limits.ts';
import { Translation } from './translation.ts';
import { anyClaim, anyPlace } from './uniform.ts';

/** Whole games on the playout board, with every choice made uniformly. */
export class RandomGames {
  private readonly translation: Translation;
  private readonly start: Board;
  private readonly board: Board;
  private readonly rng: FastRandom;

  constructor(game: CarcassonneGame, random: Random) {
    const objection = whyNoPlayouts(game.terms);
    if (objection) throw new SetupError(objection);
    this.translation = new Translation(game.terms);
    this.start = this.translation.boardOf(game.view(game.start));
    this.board = this.translation.boardOf(game.view(game.start));
    this.rng = new FastRandom(random);
  }

  /** How many are drawn in each game. */
  get tilesPerGame(): number {
    return this.start.bag.size;
  }

  /**
   * Plays the next game, and gives each seat's score in an array that the one after will reuse.
   * @param moves has the game's moves added to it
   */
  play(moves?: CarcassonneMove[]): Int32Array {
    const { board, rng, translation } = this;
    board.copy(this.start);
    while (board.bag.size > 0) {
      board.draw(board.bag.anySlot(rng));
      moves?.push(translation.drawMove(board));
      const place = anyPlace(board, rng);
      if (place === NONE) continue;
      board.lay(place);
      const choice = anyClaim(board, rng);
      moves?.push(translation.placeMove(board, place), translation.followerMove(board, choice));
      board.follow(choice);
    }
    board.scoreUnfinished();
    return board.players.scores;
  }
}
