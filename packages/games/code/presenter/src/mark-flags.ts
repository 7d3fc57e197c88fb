// Where a reply may lie, the player flags the mark that they suspect. The flags are among their notes.
import { problem, type Reaction } from '@paddock/client';
import type { CodeGame, CodeView } from '@paddock/code-rules';
import type { Notes } from '@paddock/storage';
import type { CodeScene } from './scene.ts';

export const FLAGGING =
  'Type /flag ROW PLACE to flag the mark that you suspect, and again to clear it.';

export function hasFlags({ feedback, boards }: CodeGame): boolean {
  return feedback.marksPlaces && feedback.possibleReplies !== undefined && boards === 1;
}

/** Moves a row's flag to a place, or takes it from there. */
export function toggleFlag(notes: Notes, view: CodeView, row: number, place: number): Notes {
  const key = keyOf(view, row);
  const { [key]: flag, ...others } = notes;
  return flag === String(place) ? others : { ...others, [key]: String(place) };
}

export function flagOn(notes: Notes, view: CodeView, row: number): number | undefined {
  const flag = notes[keyOf(view, row)];
  return flag === undefined ? undefined : Number(flag);
}

export function describeFlags(notes: Notes, view: CodeView): string[] {
  return view.rows.flatMap(({ guess }, row) => {
    const place = flagOn(notes, view, row);
    return place === undefined
      ? []
      : [`Flagged in row ${row + 1}: ${guess[place]}, in place ${place + 1}.`];
  });
}

/** `/flag ROW PLACE`, or `/flag PLACE` for the last row. */
export function readFlag(text: string, { view }: CodeScene, before: Notes): Reaction {
  const [place = 0, row = view.rows.length] = (text.match(/\d+/g) ?? []).map(Number).toReversed();
  const symbol = view.rows[row - 1]?.guess[place - 1];
  if (symbol === undefined) return problem(FLAGGING);
  const notes = toggleFlag(before, view, row - 1, place - 1);
  const state = flagOn(notes, view, row - 1) === undefined ? 'no longer flagged' : 'flagged';
  return { notes, notice: { tone: 'plain', text: `The ${symbol} of row ${row} is ${state}.` } };
}

/**
 * The key has spaces, so it cannot clash with a symbol's note. It has the guess, so that after an
 * undo a different guess in that row is not flagged.
 */
function keyOf({ rows }: CodeView, row: number): string {
  return `flag ${row} ${rows[row]?.guess.join('')}`;
}
