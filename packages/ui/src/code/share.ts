import type { CodeGame, CodeView, Mark } from '@paddock/code-games';
import type { FinishedGame } from '../statistics.ts';

type Signs = Readonly<Record<Mark, string>>;

/** They differ in shape as well as in colour. */
const EMOJI: Signs = { exact: '🟩', near: '🟡', miss: '➖' };
const ASCII: Signs = { exact: '#', near: 'o', miss: '.' };

/** A result to show to those who have yet to play: the replies, and no symbol of any code. */
export function shareText(
  { name, daily, assisted }: Pick<FinishedGame, 'name' | 'daily' | 'assisted'>,
  { maxGuesses }: CodeGame,
  { rows, ending }: CodeView,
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
    `Paddock ${name}${daily ? ` ${daily}` : ''}: ${result}${assisted ? ', with help' : ''}`,
    ...rows.map(({ marks, words }) => marks.map((mark) => signs[mark]).join('') || words),
  ].join('\n');
}
