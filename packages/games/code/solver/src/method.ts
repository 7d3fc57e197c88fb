import type { GuessingRules } from '@paddock/code-rules';
import { canList, pathOf } from './limits.ts';
import type { Strategy } from './strategy.ts';
import { isEven } from './traits.ts';
import type { Knowledge } from './weighted/candidates.ts';

/**
 * Without the kernel's marks, listing more pairs of a secret and a guess makes a word game slow.
 */
const MOST_WORD_PAIRS = 5_000_000;

/**
 * How a guess is found.
 * - `listing` ranks every guess against every secret, and is exact.
 * - `sampling` works from a sample of the secrets, for games too large to list.
 * - `weighing` gives each secret a weight, and serves any game. The other two need one board, true
 *   replies and equally likely secrets.
 */
export function methodFor(
  rules: GuessingRules,
  knowledge: Knowledge,
  strategy?: Strategy,
): 'listing' | 'sampling' | 'weighing' {
  const { space, feedback } = rules;
  const isUnlisted = knowledge.flat().some(({ guess }) => !space.check(guess).ok);
  if (!isEven(rules, knowledge.length) || isUnlisted) return 'weighing';
  const isSlow =
    pathOf(rules, strategy) !== 'marks' &&
    feedback.usesMarkPlaces &&
    space.isListed &&
    space.size * space.secrets.size > MOST_WORD_PAIRS;
  if (isSlow && !strategy?.search) return 'weighing';
  if (canList(rules, strategy)) return 'listing';
  // Sampling changes one symbol at a time, which seldom leads from one listed code to another.
  return space.isListed || space.secrets.isListed || strategy?.isCustom ? 'weighing' : 'sampling';
}
