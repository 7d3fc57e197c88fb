import { isSame, type Clue, type Code } from '../code.ts';
import { explainMisfit } from '../explain.ts';
import type { GuessingRules } from '../feedback.ts';
import { findRival } from './rival.ts';

export const MOST_CLUES = 100;

/**
 * Why these clues do not leave exactly this answer. Redundant clues are allowed, as printed puzzles
 * have them.
 */
export function refuseClues(
  rules: GuessingRules,
  clues: readonly Clue[],
  answer: Code,
): string | undefined {
  const { space } = rules;
  if (clues.length > MOST_CLUES) return `A puzzle has at most ${MOST_CLUES} clues.`;
  for (const { guess } of clues) {
    const checked = space.check(guess);
    if (!checked.ok) return checked.reason;
    if (isSame(guess, answer)) return 'No clue may be the answer.';
  }
  const misfit = explainMisfit(rules, clues, answer);
  if (misfit) return `The clues do not fit the secret: ${misfit}.`;
  const rival = findRival(rules, clues, answer, space.held);
  return rival && `The clues must leave one code, but ${space.format(rival)} fits them too.`;
}
