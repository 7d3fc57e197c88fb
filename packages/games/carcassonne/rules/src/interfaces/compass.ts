export const NORTH = 0;
export const EAST = 90;
export const SOUTH = 180;
export const WEST = 270;
/** Names an abbey, or a castle that joins several edges inside its tile. */
export const INNER = -100;

/** An edge of a tile, or a clockwise rotation in degrees. */
export type Direction = 0 | 90 | 180 | 270;

/** Listed clockwise. A tile's NNW meets the SSW of the tile to its north. */
export type HalfEdge = 'NNW' | 'NNE' | 'ENE' | 'ESE' | 'SSE' | 'SSW' | 'WSW' | 'WNW';

/**
 * Names a piece of a tile as it lies on the board. Half-edges name fields, and `YARD` a field that
 * touches no edge. No base tile has a yard or a garden.
 */
export type Position = Direction | typeof INNER | HalfEdge | 'GARDEN' | 'YARD';

export const north = (y: number): number => y - 1;
export const south = (y: number): number => y + 1;
export const east = (x: number): number => x + 1;
export const west = (x: number): number => x - 1;
