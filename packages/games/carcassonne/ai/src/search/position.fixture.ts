import type {
  CarcassonneGame,
  CarcassonneMove,
  CarcassonneState,
} from '@paddock/carcassonne-rules';
import { orThrow, seededRandom } from '@paddock/engine';
import type { Board } from '../playout/board.ts';
import { FastRandom } from '../playout/fast-random.ts';
import { RandomGames } from '../playout/random-games.ts';
import { Translation } from '../playout/translation.ts';

export function rngOf(seed: string): FastRandom {
  return new FastRandom(seededRandom(seed));
}

export function boardAfter(game: CarcassonneGame, moves: readonly string[]): Board {
  const state = moves.reduce(
    (before, text): CarcassonneState =>
      orThrow(game.apply(before, orThrow(game.parse(text), Error)), Error),
    game.start,
  );
  return new Translation(game.terms).boardOf(game.view(state));
}

/** From a random game: a tile has been drawn, and so many are left in the bag. */
export function boardWithTilesLeft(game: CarcassonneGame, left: number, seed: string): Board {
  const moves: CarcassonneMove[] = [];
  new RandomGames(game, seededRandom(seed)).play(moves);
  const draws = [...moves.keys()].filter((at) => moves[at]!.kind === 'draw');
  const played = moves.slice(0, draws.at(-1 - left)! + 1);
  return boardAfter(
    game,
    played.map((move) => game.format(move)),
  );
}
