import { quote, series } from '@paddock/engine';
import type { Clue, Code } from './code.ts';
import type { GuessingRules } from './feedback.ts';
import { describeKnown } from './marks/describe-known.ts';
import { contradictEachOther, firstMisfit } from './search/fitting.ts';
import { nameRows, nounsOf } from './wording.ts';

/** Why `code` cannot be the secret, as a clause; nothing if it can. */
export function explainMisfit(
  rules: GuessingRules,
  clues: readonly Clue[],
  code: Code,
): string | undefined {
  const { space, feedback } = rules;
  const row = firstMisfit(feedback, clues, code);
  const clue = clues[row];
  if (!clue) return undefined;
  const where = `row ${row + 1} (${space.format(clue.guess)})`;
  const truth = feedback.describe(feedback.reply(code, clue.guess));
  const was = feedback.describe(clue.reply);
  return feedback.possibleReplies
    ? `the truth for ${where} would be ${truth}, which may not be given as ${was}`
    : `it would give ${where} ${truth}, not ${was}`;
}

/**
 * Puts the result of `findConflict` into words. If an unlisted code would fit, it blames our list.
 */
export function explainConflict(
  rules: GuessingRules,
  clues: readonly Clue[],
  conflict: readonly number[],
): string {
  const { space, feedback } = rules;
  const conflicting = conflict.map((place) => clues[place]!);
  const { guess, reply } = conflicting[0]!;
  if (space.anyLetters !== space && !contradictEachOther(rules, conflicting)) {
    const rows = conflict.length > 1 ? nameRows(conflict) : `that reply to ${space.format(guess)}`;
    const gap = `No ${nounsOf(rules).code} in our list fits ${rows}.`;
    return `${gap} ${describeKnown(rules, clues) ?? ''}`.trim();
  }
  if (conflict.length > 1) {
    const rows = series(conflict.map((place) => place + 1));
    return `Rows ${rows} contradict each other: no secret fits them ${conflict.length > 2 ? 'all' : 'both'}.`;
  }
  // A variant may describe a mistyped reply as if it were another, so such a reply is quoted
  // instead.
  const words = feedback.describe(reply);
  const read = feedback.parse(words);
  const isMisleading = !feedback.replies.includes(reply) && read.ok && read.value !== reply;
  return `${isMisleading ? quote(reply) : words} can never occur for ${space.format(guess)}, whatever the secret.`;
}

/**
 * Why a guess cannot be the secret, as a clause; nothing if it can. It does not claim that the
 * guess is good.
 */
export function explainProbe(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  guess: Code,
): string | undefined {
  const row = firstMisfit(feedback, clues, guess);
  if (row < 0 && space.held.check(guess).ok) return undefined;
  const cause = row < 0 ? 'it is not among the secrets' : `row ${row + 1} rules it out`;
  return `a probe: ${cause}, so it cannot win`;
}
