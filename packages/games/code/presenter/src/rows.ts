import { BREAKER } from '@paddock/code-rules';
import type { Notes } from '@paddock/storage';
import { flagOn } from './mark-flags.ts';
import { describeProbe } from './narration.ts';
import { repliesOf, showReplies, type ShownRow } from './replies.ts';
import type { ReplySheet } from './reply-sheet.ts';
import type { CodeScene } from './scene.ts';

export interface Corrections {
  readonly sheet?: ReplySheet | undefined;
  readonly corrected?: readonly number[];
}

/** The rows played, as the maker's corrections have them. */
export function rowsOf(
  { game, view, participants }: CodeScene,
  { sheet, corrected = [] }: Corrections = {},
  notes: Notes = {},
): ShownRow[] {
  const tagOf = (row: number): ShownRow['tag'] => {
    if (view.rows[row]?.given) return 'given';
    if (sheet?.conflict.includes(row)) return 'conflict';
    if (corrected.includes(row)) return 'corrected';
    return !participants.isPerson(BREAKER) && describeProbe(game, view, row) ? 'probe' : undefined;
  };
  const guesses = [...view.rows.map((row) => row.guess), ...(view.pending ? [view.pending] : [])];
  return guesses.map((guess, row) => {
    const [played, drafted] = [view.rows[row], sheet?.replyAt(row)];
    const isDrafted = drafted !== undefined && drafted !== played?.reply;
    const replies = isDrafted ? showReplies(game, drafted) : played ? repliesOf(played) : [];
    return { guess, replies, tag: tagOf(row), flag: flagOn(notes, view, row) };
  });
}
