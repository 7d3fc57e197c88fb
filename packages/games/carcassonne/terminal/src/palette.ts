import type { Cell, Follower } from '@paddock/carcassonne-rules';

export interface Style {
  readonly color?: string;
  readonly backgroundColor?: string;
  readonly bold?: boolean;
  readonly underline?: boolean;
}

/** Neighbouring tiles have different greens, so that each can be told from the next. */
export type Shade = 'light' | 'dark' | 'proposed';

// A tile sets both of its colours, so it looks the same on light and dark terminals.
const GRASS: Readonly<Record<Shade, Style>> = {
  light: { backgroundColor: '#147214', color: '#4da64d' },
  dark: { backgroundColor: '#0f4b0f', color: '#337a33' },
  proposed: { backgroundColor: '#005f87', color: '#0087af' },
};

/** On a square that nothing can fill. */
export const DEAD = '×';

const STONE = '#d7af5f';

export const FOLLOWER_STYLES: Readonly<Record<Follower, Style>> = {
  red: { backgroundColor: '#d70000', color: '#ffffff', bold: true },
  white: { backgroundColor: '#ffffff', color: '#000000', bold: true },
  blue: { backgroundColor: '#0000ff', color: '#ffffff', bold: true },
  black: { backgroundColor: '#000000', color: '#ffffff', bold: true },
  green: { backgroundColor: '#00ff00', color: '#000000', bold: true },
};

export function styleOf({ glyph, ground, figure }: Cell, shade: Shade): Style {
  if (!ground) return figure ? { color: glyph === DEAD ? 'red' : 'cyan', bold: true } : {};
  if (figure === 'pennant' || figure === 'mark')
    return { backgroundColor: STONE, color: '#0000af', bold: true };
  if (figure === 'marker') return { backgroundColor: '#00ffff', color: '#000000', bold: true };
  // A farmer lies on the ground.
  if (figure) return { ...FOLLOWER_STYLES[figure], underline: /[a-z]/.test(glyph) };
  switch (ground) {
    case 'field':
      return GRASS[shade];
    case 'water':
      return { backgroundColor: '#005fd7', color: '#afd7ff' };
    case 'road':
      return { ...GRASS[shade], color: '#ffffff' };
    case 'castle':
      return { ...GRASS[shade], color: STONE };
    case 'abbey':
      return { backgroundColor: '#ffafaf', color: '#870000', bold: true };
  }
}
