import type { Plugin } from 'paddock';
import { codeRules } from 'paddock/code-games';

const MARKS: Record<string, string> = { H: 'up', L: 'down', C: 'close', R: 'exact' };

function compare(gap: number, margin: number): string {
  if (gap === 0) return 'R';
  if (Math.abs(gap) <= margin) return 'C';
  return gap > 0 ? 'H' : 'L';
}

const rules = codeRules({
  id: 'dials',
  description: 'Each digit is too low, too high, close or right',
  options: [
    { key: 'margin', type: 'integer', min: 0, max: 3, default: 1, description: 'How far is close' },
  ],
  reply: (secret, guess, { margin }) =>
    guess.map((digit, place) => compare(secret[place]! - digit, Number(margin))).join(''),
  describe: (reply: string) => reply,
  marks: (reply) => reply.split('').map((letter) => MARKS[letter]!),
  legend: {
    up: { glyph: '↑', label: 'go higher', colour: 'orange' },
    down: { glyph: '↓', label: 'go lower', colour: 'blue' },
    close: { glyph: '~', label: 'close', colour: 'yellow' },
  },
});

const preset = { id: 'dials', description: 'Open a lock of three dials', rules: 'dials' };

export default {
  name: 'dials',
  apiVersion: 1,
  rules: [rules],
  presets: [{ ...preset, alphabet: 'digits', options: { length: 3 } }],
} satisfies Plugin;
