import type { Square } from '@paddock/carcassonne-rules';
import type { GameIntent } from '@paddock/room';
import type { KeyHint, Press } from '@paddock/terminal-kit';

/** A screen that covers the board for a while. */
export type Aside = 'help' | 'overview' | 'tiles' | 'log' | 'fields';

const HINT: KeyHint = ['H', 'hint'];
const UNDO: KeyHint = ['U', 'undo'];
const HELP: KeyHint = ['?', 'help'];
const LOG: KeyHint = ['L', 'log'];

export const TILE_KEYS: readonly KeyHint[] = [
  ['←↑↓→', 'go'],
  ['R', 'turn'],
  ['Enter', 'lay'],
  HINT,
  UNDO,
  LOG,
  HELP,
];
export const FOLLOWER_KEYS: readonly KeyHint[] = [
  ['←→', 'pick'],
  ['Enter', 'confirm'],
  HINT,
  UNDO,
  LOG,
  HELP,
];
export const FIGURE_KEYS = FOLLOWER_KEYS.toSpliced(1, 0, ['R', 'figure']);
export const INSPECTING_KEYS: readonly KeyHint[] = [
  ['←↑↓→', 'square'],
  ['Tab', 'next region'],
  ['Esc', 'done'],
];
export const END_KEYS: readonly KeyHint[] = [['Tab', 'review'], LOG];
export const FIELDS_KEY: KeyHint = ['F', 'fields'];
export const VIEW_KEYS: readonly KeyHint[] = [
  ['O', 'overview'],
  ['I', 'inspect'],
  ['T', 'tiles'],
  ['WASD', 'look'],
];

const [NORTH, WEST, SOUTH, EAST] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
] as const;

type Keys<T> = Readonly<Record<Press, T>>;

export const ARROWS: Keys<Square> = { up: NORTH, left: WEST, down: SOUTH, right: EAST };
export const LOOKS: Keys<Square> = { w: NORTH, a: WEST, s: SOUTH, d: EAST };
export const INTENTS: Keys<GameIntent> = {
  u: { type: 'undo' },
  z: { type: 'undo', isWholeTurn: true },
};
export const ASIDES: Keys<Aside> = {
  '?': 'help',
  o: 'overview',
  t: 'tiles',
  l: 'log',
  f: 'fields',
};
