import type { Puzzle } from '@paddock/code-games';
import { tooLarge } from './limits.ts';
import type { Strategy } from './strategy.ts';

/** Rules with no search of their own leave the solver to try the secrets one by one. */
const MOST_TRIED = 20_000_000;

/** Why a strategy cannot play this game, as a sentence; nothing if it can. */
export function objectionTo(puzzle: Puzzle, { id, search }: Strategy): string | undefined {
  const { space, feedback } = puzzle;
  const unsearchable = feedback.search
    ? undefined
    : tooLarge(space.secrets, MOST_TRIED, 'the solver, under these rules,');
  return unsearchable ?? tooLarge(space, search?.mostCodes ?? Infinity, `the strategy ${id}`);
}
