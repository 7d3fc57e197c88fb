import type { Direction, HalfEdge } from './compass.ts';

/** Says which kind of tile: `00` is the start tile, and the rest of the base set `1` to `24`. */
export type Index = string;

/** A tile on a square, whether laid or only proposed. */
export interface Tile {
  readonly x: number;
  readonly y: number;
  /** Clockwise. */
  readonly rotation: Direction;
  index(): Index;
  equal(other: Tile): boolean;
}

/** One kind of tile, unturned. A tile set is a list of these. */
export interface TileShape {
  readonly index: Index;
  readonly count: number;
  /** North, east, south and west, each as Castle, Road, Field or Water: `CRFR`. */
  readonly edges: string;
  /** Each piece of castle as the edges that it joins: `NE`. */
  readonly castles: readonly string[];
  /** It belongs to the first castle. */
  readonly pennant: boolean;
  /** Each piece of road as the edges that it joins; a road with one edge ends here. */
  readonly roads: readonly string[];
  readonly abbey: boolean;
  readonly fields: readonly FieldShape[];
  /** The edges that water joins: `EW`. It matches only water, and takes no figure. */
  readonly river?: string;
  /** It scores as an abbey does, but takes only the figures that are for gardens. */
  readonly garden?: boolean;
  /** The ids of marks and goods. Each belongs to the first piece of the feature that it is for. */
  readonly marks?: readonly string[];
}

export interface FieldShape {
  /** None for a yard, of which a tile has at most one. */
  readonly halves: readonly HalfEdge[];
  /** The castles that it touches, as places in the tile's list of them. */
  readonly castles: readonly number[];
}
