import type { Scene } from '@paddock/client';
import { BREAKER, type CodeGame, type CodeView } from '@paddock/code-games';
import { describeProbe } from './narration.ts';
import type { ReplySheet } from './reply-sheet.ts';

export type CodeScene = Scene<CodeGame, CodeView>;

export interface ShownRow {
  readonly guess: readonly string[];
  /** There is none while the maker's is awaited. */
  readonly reply: string | undefined;
  readonly tag: 'conflict' | 'corrected' | 'probe' | undefined;
}

export interface Corrections {
  readonly sheet?: ReplySheet | undefined;
  readonly corrected?: readonly number[];
}

/** The rows played, as the maker's corrections have them. */
export function rowsOf(
  { game, view, participants }: CodeScene,
  { sheet, corrected = [] }: Corrections = {},
): ShownRow[] {
  const guesses = [...view.rows.map((row) => row.guess), ...(view.pending ? [view.pending] : [])];
  return guesses.map((guess, row) => {
    const isProbe = !participants.isPerson(BREAKER) && describeProbe(game, view, row) !== undefined;
    return {
      guess,
      reply: sheet?.replyAt(row) ?? view.rows[row]?.reply,
      tag: sheet?.conflict.includes(row)
        ? 'conflict'
        : corrected.includes(row)
          ? 'corrected'
          : isProbe
            ? 'probe'
            : undefined,
    };
  });
}
