import {
  firstMisfit,
  keepsHints,
  type Clue,
  type Code,
  type GuessingRules,
} from '@paddock/code-rules';

/** Whether the rows so far limit what may be guessed. */
export function limitsGuesses({ hard, keepHints }: GuessingRules): boolean {
  return hard || keepHints === true;
}

/** The same test as `refuseGuess`, but quicker, as it builds no message. */
export function isLegal(rules: GuessingRules, clues: readonly Clue[], guess: Code): boolean {
  if (rules.hard && firstMisfit(rules.feedback, clues, guess) >= 0) return false;
  return !rules.keepHints || keepsHints(rules, clues, guess);
}

export function keepLegal(
  rules: GuessingRules,
  clues: readonly Clue[],
  codes: Iterable<Code>,
): Code[] {
  return [...codes].filter((code) => isLegal(rules, clues, code));
}
