import type { Notice } from '@paddock/client';
import type { Mark } from '@paddock/code-games';

/** The terminal's own colours, which its owner has chosen to be legible on their background. */
export const ACCENT = 'cyan';

export const TONES: Readonly<Record<Notice['tone'], { color?: string; sign: string }>> = {
  plain: { sign: ' ' },
  problem: { color: 'red', sign: '!' },
  success: { color: 'green', sign: '*' },
};

export const MARK_COLORS: Readonly<Record<Mark | 'none', string>> = {
  exact: '#69db7c',
  near: '#ffd43b',
  miss: '#adb5bd',
  none: '#e9ecef',
};

export const PEG_INK = '#000000';
