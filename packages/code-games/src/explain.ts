import { series } from '@paddock/engine';
import type { Clue, Code } from './code.ts';
import type { Puzzle } from './feedback.ts';
import { firstMisfit } from './search/fitting.ts';

/** Why `code` cannot be the secret, as a clause; nothing if it can. */
export function explainMisfit(
  puzzle: Puzzle,
  clues: readonly Clue[],
  code: Code,
): string | undefined {
  const { space, feedback } = puzzle;
  const row = firstMisfit(feedback, clues, code);
  const clue = clues[row];
  if (!clue) return undefined;
  const wouldBe = feedback.describe(feedback.reply(code, clue.guess));
  const was = feedback.describe(clue.reply);
  return `it would give row ${row + 1} (${space.format(clue.guess)}) ${wouldBe}, not ${was}`;
}

/** The sentence for the result of `findConflict`. */
export function explainConflict(
  { space, feedback }: Puzzle,
  clues: readonly Clue[],
  conflict: readonly number[],
): string {
  if (conflict.length > 1) {
    const rows = series(conflict.map((place) => place + 1));
    return `Rows ${rows} contradict each other: no secret fits them ${conflict.length > 2 ? 'all' : 'both'}.`;
  }
  const { guess, reply } = clues[conflict[0]!]!;
  return `${feedback.describe(reply)} can never occur for ${space.format(guess)}, whatever the secret.`;
}

/** Why a guess cannot be the secret, as a clause; nothing if it can. Any role may have made it, so it may be a poor one. */
export function explainProbe(
  { space, feedback }: Puzzle,
  clues: readonly Clue[],
  guess: Code,
): string | undefined {
  const row = firstMisfit(feedback, clues, guess);
  if (row < 0 && space.secrets.check(guess).ok) return undefined;
  const cause = row < 0 ? 'it is not among the secrets' : `row ${row + 1} rules it out`;
  return `a probe: ${cause}, so it cannot win`;
}
