import type { Square } from '@paddock/carcassonne';
import type { Cursor } from '@paddock/ui';
import type { Key } from 'ink';
import type { KeyHint } from '../frame.tsx';

export type Command =
  | { readonly kind: 'steer'; readonly steer: (cursor: Cursor) => Cursor }
  | { readonly kind: 'look'; readonly way: Square }
  | { readonly kind: 'confirm' }
  | { readonly kind: 'type'; readonly line: string };

const HINT: KeyHint = ['H', 'hint'];
const LOOK: KeyHint = ['WASD', 'look'];

export const TILE_KEYS: readonly KeyHint[] = [
  ['←↑↓→ Tab', 'go'],
  ['R', 'turn'],
  ['Enter', 'lay'],
  HINT,
  LOOK,
  ['?', 'help'],
];
export const FOLLOWER_KEYS: readonly KeyHint[] = [
  ['←→', 'pick'],
  ['Enter', 'confirm'],
  HINT,
  LOOK,
  ['?', 'help'],
];

const LOOKS: Readonly<Record<string, Square>> = {
  w: { x: 0, y: -1 },
  a: { x: -1, y: 0 },
  s: { x: 0, y: 1 },
  d: { x: 1, y: 0 },
};

export function commandFor(input: string, key: Key): Command | undefined {
  if (key.ctrl || key.meta) return undefined;
  const arrow = {
    x: Number(key.rightArrow) - Number(key.leftArrow),
    y: Number(key.downArrow) - Number(key.upArrow),
  };
  if (arrow.x !== 0 || arrow.y !== 0)
    return { kind: 'steer', steer: (cursor) => cursor.head(arrow) };
  if (key.tab || input === '\t')
    return { kind: 'steer', steer: (cursor) => cursor.step(key.shift ? -1 : 1) };
  if (/^[r ]$/i.test(input)) return { kind: 'steer', steer: (cursor) => cursor.rotate() };
  if (/^[\r\n]$/.test(input)) return { kind: 'confirm' };
  if (input === '?') return { kind: 'type', line: '/help' };
  if (/^h$/i.test(input)) return { kind: 'type', line: '/hint' };
  const way = LOOKS[input.toLowerCase()];
  return way && { kind: 'look', way };
}
