import type { Game } from './game.ts';
import type { Random } from './random.ts';
import type { Role } from './role.ts';

export function randomMove(game: Game, view: unknown, random: Random): unknown {
  return game.randomMove ? game.randomMove(view, random) : random.pick([...game.legalMoves(view)]);
}

export const randomRole: Role = {
  id: 'random',
  description: 'Plays any game by chance',
  create: ({ game, random }) => ({ move: (view) => randomMove(game, view, random) }),
};
