import type { Notice } from '@paddock/client';

/** The terminal's own colours, which its owner has chosen to be legible on their background. */
export const ACCENT = 'cyan';

export const TONES: Readonly<Record<Notice['tone'], { color?: string; sign: string }>> = {
  plain: { sign: ' ' },
  problem: { color: 'red', sign: '!' },
  success: { color: 'green', sign: '*' },
};
