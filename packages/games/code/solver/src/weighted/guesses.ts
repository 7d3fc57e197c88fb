import type { Clue, Code, GuessingRules } from '@paddock/code-rules';
import type { Random } from '@paddock/engine';
import { keepLegal } from '../legal.ts';
import { thin, type Candidate } from './candidates.ts';

const MOST_GUESSES = 60_000;
const SAMPLED_GUESSES = 2000;

/**
 * Every legal guess, in alphabetical order. If there are too many, some candidates and random
 * codes.
 */
export function guessesToJudge(
  rules: GuessingRules,
  clues: readonly Clue[],
  boards: readonly (readonly Candidate[])[],
  random: Random,
): Code[] {
  const { space } = rules;
  if (space.size <= MOST_GUESSES) return keepLegal(rules, clues, space.codes());
  const possible = boards.flatMap((candidates) => thin(candidates, SAMPLED_GUESSES));
  const probes = Array.from({ length: SAMPLED_GUESSES }, () => space.pick(random));
  return keepLegal(rules, clues, [...possible.map(({ code }) => code), ...probes]);
}
