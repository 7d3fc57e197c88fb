import { readFileSync } from 'node:fs';
import { paddock, scratchFile } from './programs.ts';

/** Red completes a castle and scores 4, and White puts a farmer beside it. */
export const FARMED = [
  'draw 16',
  'place 0,-1 180',
  'follower 0,-1 S',
  'draw 21',
  'place 1,0 90',
  'follower 1,0 NNW',
];

/** The record of a whole game with farmers, as a file, and its moves. */
export function finishedGame() {
  const file = scratchFile('finished.json');
  paddock(`play carcassonne --farmers --players greedy,greedy --seed a --save ${file}`);
  return { file, moves: JSON.parse(readFileSync(file, 'utf8')).moves as string[] };
}

/** Twelve tiles of road in a row, the last at 12,0, and one more to lay. */
export const LONG_ROAD = [
  ...Array.from({ length: 8 }, (_, x) => ['draw 21', `place ${x + 1},0 90`, 'follower none']),
  ...Array.from({ length: 4 }, (_, x) => ['draw 23', `place ${x + 9},0 0`, 'follower none']),
  'draw 22',
].flat();

export const EXPANDED = { farmers: true, inns: true, traders: true, abbot: true };

/** Red has a follower on the road and the abbot in a garden, and has just extended the road. */
export const FIGURES_TO_CHOOSE = [
  ['draw 21', 'place 1,0 90', 'follower 1,0 W'],
  ['draw 1', 'place 0,1 0', 'follower none'],
  ['draw 21g', 'place 2,0 90', 'follower 2,0 GARDEN abbot'],
  ['draw 1', 'place 1,1 0', 'follower none'],
  ['draw I15g', 'place 3,0 0'],
].flat();

/** Red completes a free castle worth 12, leaves it empty, and gives up on the next turn. */
export const BLUNDER = [
  ['draw 13', 'place 0,-1 90', 'follower none'],
  ['draw 13', 'place 0,-2 90', 'follower none'],
  ['draw 16', 'place 0,-3 180', 'follower none'],
  ['draw 21', 'place 1,0 90', 'follower none'],
  ['draw 22', 'forfeit 0 resigned'],
].flat();
