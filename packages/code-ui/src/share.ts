import type { Mark } from '@paddock/code-games';
import type { CodeScene } from './scene.ts';

type Signs = Readonly<Record<Mark, string>>;

const EMOJI: Signs = { exact: '🟩', near: '🟨', miss: '⬜' };
const ASCII: Signs = { exact: '#', near: 'o', miss: '.' };

/** A result to show to those who have yet to play: the replies, and no symbol of any code. */
export function shareText(
  {
    name,
    isChallenge,
    isRepeat,
    daily,
    assisted,
    game: { maxGuesses },
    view: { rows, ending },
  }: Pick<CodeScene, 'name' | 'isChallenge' | 'isRepeat' | 'daily' | 'assisted' | 'game' | 'view'>,
  isAscii: boolean = false,
): string {
  const signs = isAscii ? ASCII : EMOJI;
  const used = ending === 'broken' ? `${rows.length}` : 'X';
  const result = Number.isFinite(maxGuesses)
    ? `${used}/${maxGuesses}`
    : ending === 'broken'
      ? `broken in ${used}`
      : 'not broken';
  return [
    `Paddock ${name}${daily ? ` ${daily}` : ''}${isChallenge ? ' challenge' : ''}: ${result}${assisted ? ', with help' : ''}${isRepeat ? ', replayed' : ''}`,
    ...rows.map(({ marks, words }) => marks.map((mark) => signs[mark]).join('') || words),
  ].join('\n');
}
