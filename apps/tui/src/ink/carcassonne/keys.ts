import type { Square } from '@paddock/carcassonne';
import type { GameIntent } from '@paddock/room';
import type { KeyHint } from '../frame.tsx';
import type { Press } from '../keys.ts';

/** A screen that covers the board for a while. */
export type Aside = 'help' | 'overview' | 'tiles';

const HINT: KeyHint = ['H', 'hint'];
const UNDO: KeyHint = ['U', 'undo'];
const HELP: KeyHint = ['?', 'keys'];

export const TILE_KEYS: readonly KeyHint[] = [
  ['←↑↓→', 'go'],
  ['R', 'turn'],
  ['Enter', 'lay'],
  HINT,
  UNDO,
  HELP,
];
export const FOLLOWER_KEYS: readonly KeyHint[] = [
  ['←→', 'pick'],
  ['Enter', 'confirm'],
  HINT,
  UNDO,
  HELP,
];
export const INSPECTING_KEYS: readonly KeyHint[] = [
  ['←↑↓→', 'square'],
  ['Tab', 'next region'],
  ['Esc', 'done'],
];
export const VIEW_KEYS: readonly KeyHint[] = [
  ['I', 'inspect'],
  ['T', 'tiles left'],
  ['O', 'overview'],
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
  h: { type: 'hint' },
  u: { type: 'undo' },
  z: { type: 'undo', isWholeTurn: true },
};
export const ASIDES: Keys<Aside> = { '?': 'help', o: 'overview', t: 'tiles' };
