import { BREAKER, FAMILY, type CodeGame, type CodeView } from '@paddock/code-games';
import { count, type Role } from '@paddock/engine';
import { Solver, tooLarge } from '../solver.ts';

export const knuth: Role<CodeGame> = {
  id: 'knuth',
  description: "Knuth's solver: the guess whose worst reply leaves the fewest codes",
  family: FAMILY,
  objection: ({ game, seat }) =>
    seat === BREAKER && tooLarge(game)
      ? `This game has ${count(game.space.size, 'code')}, too many for the solver.`
      : undefined,
  create({ game, seat, random }) {
    if (seat !== BREAKER) return { move: (view: CodeView) => game.randomMove(view, random) };
    const solver = new Solver(game);
    return { move: (view: CodeView) => ({ kind: 'guess', code: solver.guess(game.clues(view)) }) };
  },
};
