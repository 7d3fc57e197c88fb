import {
  BREAKER,
  FAMILY,
  type CodeGame,
  type CodeMove,
  type CodeView,
  type Puzzle,
} from '@paddock/code-games';
import type { Plugin, Role } from '@paddock/engine';
import { breakerFor } from './breaker.ts';
import { tooLarge } from './limits.ts';
import { STRATEGIES } from './strategies.ts';
import type { Strategy } from './strategy.ts';

export const codeSolver: Plugin = {
  name: 'code-solver',
  apiVersion: 1,
  roles: STRATEGIES.map(roleFor),
};

/** Rules with no search of their own leave the solver to try the secrets one by one. */
const MOST_TRIED = 20_000_000;

export function objectionTo(puzzle: Puzzle, { id, search }: Strategy): string | undefined {
  const { space, feedback } = puzzle;
  const unsearchable = feedback.search
    ? undefined
    : tooLarge(space.secrets, MOST_TRIED, 'the solver, under these rules,');
  return unsearchable ?? tooLarge(space, search?.mostCodes ?? Infinity, `the strategy ${id}`);
}

/** As a maker it picks a secret at random, so that it can take either seat when they alternate. */
function roleFor(strategy: Strategy): Role<CodeGame> {
  return {
    id: strategy.id,
    description: strategy.description,
    family: FAMILY,
    slow: true,
    objection: ({ game, seat }) => (seat === BREAKER ? objectionTo(game, strategy) : undefined),
    create({ game, seat, random, thinkMs }) {
      if (seat !== BREAKER) return { move: (view: CodeView) => game.randomMove(view, random) };
      const breaker = breakerFor(game, strategy, random, thinkMs);
      return {
        move: async (view: CodeView): Promise<CodeMove> => ({
          kind: 'guess',
          code: await breaker.guess(game.clues(view)),
        }),
      };
    },
  };
}
