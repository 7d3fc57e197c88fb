import type { Mark } from '@paddock/code-rules';
import { guessesOf, repliesOf } from './replies.ts';
import type { CodeScene } from './scene.ts';

type Signs = Readonly<Record<Mark | 'solved', string>>;

const EMOJI: Signs = { exact: '🟩', near: '🟨', miss: '⬜', solved: '⬛' };
const ASCII: Signs = { exact: '#', near: 'o', miss: '.', solved: '_' };

/** A result to show to those who have yet to play: the replies, and no symbol of any code. */
export function shareText(
  {
    name,
    isChallenge,
    isRepeat,
    daily,
    assisted,
    game: { maxGuesses },
    view,
  }: Pick<CodeScene, 'name' | 'isChallenge' | 'isRepeat' | 'daily' | 'assisted' | 'game' | 'view'>,
  isAscii: boolean = false,
): string {
  const { ending } = view;
  const rows = guessesOf(view);
  const signs = isAscii ? ASCII : EMOJI;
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
            ? each.marks.map((mark) => signs[mark]).join('') || each.words
            : signs.solved.repeat(row.guess.length),
        )
        .join(' '),
    ),
  ].join('\n');
}
