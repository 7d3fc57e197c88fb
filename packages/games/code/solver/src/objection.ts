import { CodeGame, type GuessingRules } from '@paddock/code-rules';
import { mostProved, tooLarge } from './limits.ts';
import type { Strategy } from './strategy.ts';

/** Rules with no search of their own leave the solver to try the secrets one by one. */
const MOST_TRIED = 20_000_000;

/** Why a strategy cannot play this game, as a sentence; nothing if it can. */
export function objectionTo(
  rules: GuessingRules,
  { id, search }: Strategy,
  boards: number = 1,
): string | undefined {
  const { space, feedback } = rules;
  if (search?.isExact && (boards > 1 || feedback.possibleReplies))
    return `The strategy ${id} takes only games of one board in which every reply is true.`;
  const unsearchable = feedback.search
    ? undefined
    : tooLarge(space.secrets, MOST_TRIED, 'the solver, under these rules,');
  const most = search?.isExact ? mostProved(rules) : Infinity;
  return unsearchable ?? tooLarge(space, most, `the strategy ${id}`);
}

/** Why no tree can describe a strategy for this game; nothing if one can. */
export function objectionToTree(rules: GuessingRules): string | undefined {
  const advice = 'Measure a strategy with a tournament instead.';
  if (rules.feedback.possibleReplies)
    return `A tree needs one reply for each secret and guess, and here the maker has a choice. ${advice}`;
  if (!(rules instanceof CodeGame)) return undefined;
  if (rules.boards > 1)
    return `A tree is for one board, and this game has ${rules.boards}. ${advice}`;
  return rules.isPuzzle
    ? "A puzzle's clues leave one code, so it has no tree of guesses."
    : undefined;
}
