// A game's marks, as the keys, the pickers and the lines of help offer them.
import {
  BullsAndCows,
  markSetOf,
  type CodeGame,
  type Feedback,
  type Mark,
  type MarkLook,
} from '@paddock/code-rules';
import { graphemes, series } from '@paddock/engine';

interface Survey {
  readonly looks: readonly MarkLook[];
  /** No two known replies have the same marks. */
  readonly marksTellReply: boolean;
}

const surveys = new WeakMap<Feedback, Survey>();

export function looksOf(feedback: Feedback, marks: readonly Mark[]): MarkLook[] {
  return marks.map((mark) => markSetOf(feedback).lookOf(mark));
}

/** The built-in marks; or a variant's own, and those built-in ones that it is seen to give. */
export function marksInUse(feedback: Feedback): readonly MarkLook[] {
  return survey(feedback).looks;
}

export function hasOwnMarks(feedback: Feedback): boolean {
  return marksInUse(feedback).some(({ builtIn }) => !builtIn);
}

/** How a reply is best given by touch: as two counts, as a mark for each place, or from a list. */
export function replyStyleOf(feedback: Feedback): 'score' | 'marks' | 'list' {
  if (feedback instanceof BullsAndCows) return 'score';
  return feedback.marksPlaces && survey(feedback).marksTellReply ? 'marks' : 'list';
}

export function signOf(look: Pick<MarkLook, 'glyph' | 'ascii'>, isAscii: boolean): string {
  return isAscii ? look.ascii : look.glyph;
}

/** A row of glyphs, such as a rival's in a race, for a terminal that has only ASCII. */
export function glyphsToAscii(feedback: Feedback, glyphs: string): string {
  return graphemes(glyphs)
    .map((each) => marksInUse(feedback).find(({ glyph }) => glyph === each)?.ascii ?? each)
    .join('');
}

/** The key to a variant's own marks as a sentence, if it has any. */
export function nameMarks({ feedback }: CodeGame): string[] {
  const names = marksInUse(feedback).map(
    ({ glyph, ascii, label }) => `${label} (${series([...new Set([glyph, ascii])], 'or')})`,
  );
  return hasOwnMarks(feedback) ? [`The marks are ${series(names)}.`] : [];
}

function survey(feedback: Feedback): Survey {
  const known = surveys.get(feedback);
  if (known) return known;
  const set = markSetOf(feedback);
  const rows = feedback.marksPlaces ? feedback.replies.map((reply) => feedback.marks(reply)) : [];
  const given = new Set(rows.flat());
  const strays = [...given].filter((mark) => set.looks.every((look) => look.mark !== mark));
  const all = [...looksOf(feedback, strays), ...set.looks];
  const isUsual = all.every(({ builtIn }) => builtIn);
  const found = {
    looks: all.filter(({ mark, builtIn }) => isUsual || !builtIn || given.has(mark)),
    marksTellReply: new Set(rows.map((marks) => JSON.stringify(marks))).size === rows.length,
  };
  surveys.set(feedback, found);
  return found;
}
