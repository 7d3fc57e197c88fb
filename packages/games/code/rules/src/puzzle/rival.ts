import type { Random } from '@paddock/engine';
import type { CodeSpace } from '../code-space.ts';
import { isSame, type Clue, type Code } from '../code.ts';
import type { GuessingRules } from '../feedback.ts';
import { Budget } from '../search/budget.ts';
import { fittingCodes } from '../search/fitting.ts';

/** A code other than the answer that fits the clues. `refuseTerms` keeps this search short. */
export function findRival(
  rules: GuessingRules,
  clues: readonly Clue[],
  answer: Code,
  among: CodeSpace,
  random?: Random,
): Code | undefined {
  for (const code of fittingCodes(rules, clues, new Budget(Infinity), random, among)) {
    if (!isSame(code, answer)) return code;
  }
  return undefined;
}
