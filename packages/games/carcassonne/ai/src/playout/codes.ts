// The numbers that stand for names on the playout board.
import type { RegionKind, Terrain } from '@paddock/carcassonne-rules';

/** No tile, place, piece or choice. */
export const NONE = -1;

export const FIELD = 0;
const ROAD = 1;
export const CASTLE = 2;
/** Abbeys and gardens come last, so `>= ABBEY` tests for a region that its neighbours complete. */
export const ABBEY = 3;
const GARDEN = 4;

export const FEATURE_CODES: Readonly<Record<RegionKind, number>> = {
  field: FIELD,
  road: ROAD,
  castle: CASTLE,
  abbey: ABBEY,
  garden: GARDEN,
};

/** The terrains of an edge, where 0 means that anything will do. */
export const TERRAIN_CODES: readonly (Terrain | undefined)[] = [
  undefined,
  'field',
  'road',
  'castle',
  'water',
];

/**
 * A choice ends a turn. It is `NONE`, or a piece for a plain follower, or else a piece with one of
 * the player's other figures in the bits above it. A figure that stands there already is recalled.
 */
const PIECE_BITS = 16;

export function choiceOf(piece: number, figure: number): number {
  return piece | ((figure + 1) << PIECE_BITS);
}

export function pieceIn(choice: number): number {
  return choice & ((1 << PIECE_BITS) - 1);
}

/** `NONE` for a plain follower. */
export function figureIn(choice: number): number {
  return (choice >> PIECE_BITS) - 1;
}
