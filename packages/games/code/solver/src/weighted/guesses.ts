import type { Clue, Code, Puzzle } from '@paddock/code-rules';
import type { Random } from '@paddock/engine';
import { keepLegal } from '../legal.ts';
import { thin, type Candidate } from './candidates.ts';

const MOST_GUESSES = 60_000;
const SAMPLED_GUESSES = 2000;

/** Every legal guess, in the alphabet's order; or of too many, some candidates and some at random. */
export function guessesToJudge(
  puzzle: Puzzle,
  clues: readonly Clue[],
  boards: readonly (readonly Candidate[])[],
  random: Random,
): Code[] {
  const { space } = puzzle;
  if (space.size <= MOST_GUESSES) return keepLegal(puzzle, clues, space.codes());
  const possible = boards.flatMap((candidates) => thin(candidates, SAMPLED_GUESSES));
  const probes = Array.from({ length: SAMPLED_GUESSES }, () => space.pick(random));
  return keepLegal(puzzle, clues, [...possible.map(({ code }) => code), ...probes]);
}
