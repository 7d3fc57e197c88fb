import type { MarkLook } from '@paddock/code-rules';
import { hasOwnMarks, looksOf, signOf } from './marks.ts';
import { guessesOf, repliesOf } from './replies.ts';
import type { CodeScene } from './scene.ts';

/** Fills the rows of a board that was solved earlier. */
const SOLVED = { glyph: '⬛', ascii: '_' };

/** A result to show to those who have yet to play: the replies, and no symbol of any code. */
export function shareText(
  {
    name,
    isChallenge,
    isRepeat,
    daily,
    assisted,
    game: { maxGuesses, feedback },
    view,
  }: Pick<CodeScene, 'name' | 'isChallenge' | 'isRepeat' | 'daily' | 'assisted' | 'game' | 'view'>,
  isAscii: boolean = false,
): string {
  const { ending } = view;
  const rows = guessesOf(view);
  // Beside a variant's own glyphs, the wide squares would not line up, and their ASCII might clash.
  const isOwn = hasOwnMarks(feedback);
  const draw = (look: MarkLook): string =>
    signOf(isOwn || !look.builtIn ? look : look.builtIn.shared, isAscii);
  const used = ending === 'broken' ? `${rows.length}` : 'X';
  const result = Number.isFinite(maxGuesses)
    ? `${used}/${maxGuesses}`
    : ending === 'broken'
      ? `broken in ${used}`
      : 'not broken';
  return [
    `Paddock ${name}${daily ? ` ${daily}` : ''}${isChallenge ? ' challenge' : ''}: ${result}${assisted ? ', with help' : ''}${isRepeat ? ', replayed' : ''}`,
    ...rows.map((row) =>
      repliesOf(row)
        .map((each) =>
          each
            ? looksOf(feedback, each.marks).map(draw).join('') || each.words
            : signOf(SOLVED, isAscii).repeat(row.guess.length),
        )
        .join(' '),
    ),
  ].join('\n');
}
