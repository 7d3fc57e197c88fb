import { graphemes } from '@paddock/engine';
import type { CodeSpace } from './code-space.ts';

/** Far more than the longest code takes. Segmenting a huge text would take quadratic time. */
const LONGEST_GUESS = 500;

/**
 * Splits `GUESS=REPLY` after `length` symbols, since `=` may be one of them: `48-32=16=GG--Y---`.
 * Nothing if no `=` stands there.
 */
export function splitRow(
  { length }: CodeSpace,
  text: string,
): { guess: string; reply: string } | undefined {
  const guess = graphemes(text.slice(0, LONGEST_GUESS)).slice(0, length).join('');
  return text[guess.length] === '=' ? { guess, reply: text.slice(guess.length + 1) } : undefined;
}
