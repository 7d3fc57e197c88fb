import type { Mark } from '@paddock/code-games';
import type { Notice } from '@paddock/ui';

/** The terminal's own colours, which its owner has chosen to be legible on their background. */
export const ACCENT = 'cyan';

export const TONES: Readonly<Record<Notice['tone'], { color?: string; sign: string }>> = {
  plain: { sign: ' ' },
  problem: { color: 'red', sign: '!' },
  success: { color: 'green', sign: '*' },
};

/** All light enough for black lettering, and the first six far apart in hue. */
const PEGS = [
  '#ff6b6b',
  '#ffd43b',
  '#69db7c',
  '#4dabf7',
  '#da77f2',
  '#ffa94d',
  '#3bc9db',
  '#faa2c1',
  '#c0eb75',
  '#ced4da',
];

export const MARK_COLORS: Readonly<Record<Mark | 'none', string>> = {
  exact: '#69db7c',
  near: '#ffd43b',
  miss: '#adb5bd',
  none: '#e9ecef',
};

export const MARK_SIGNS: Readonly<Record<Mark, string>> = { exact: '●', near: '○', miss: '·' };

export const PEG_INK = '#000000';

export function pegColor(symbol: number): string {
  return PEGS[symbol % PEGS.length]!;
}
