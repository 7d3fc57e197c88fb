import type { Position } from './compass.ts';
import type { Follower } from './follower.ts';
import type { Graph } from './graph.ts';
import type { Tile } from './tile.ts';

/**
 * A `Graph` with the extra methods needed for either order of play, farmers and the final scoring.
 */
export interface FullGraph extends Graph {
  insertTile(tile: Tile): FullGraph;
  placeFollower(tile: Tile, position: Position, follower: Follower): FullGraph;
  /** In the order in which they were laid. */
  tiles(): readonly Tile[];
  /** Every region, finished or not, in any order. */
  regions(): readonly Region[];
}

export type Feature = 'road' | 'castle' | 'abbey' | 'field';

/** A piece on the board, under the name that `potentialLocationsForFollowers` gives it. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly position: Position;
}

/** A follower on the board. */
export interface Post extends Spot {
  readonly follower: Follower;
  /** The id of its kind of figure. A plain follower has neither this nor the fields below. */
  readonly figure?: string;
  /** How many followers it counts as. */
  readonly strength?: number;
  /** What it would add to its owner's points, were they to score its region now. */
  readonly bonus?: number;
}

/** All that the worth of a region depends on. */
export interface Tally {
  readonly feature: Feature;
  /** Always false for a field. */
  readonly complete: boolean;
  /** Its tiles, an abbey's neighbours among them; for a field, the completed castles it touches. */
  readonly size: number;
  readonly pennants: number;
  /** The id of each mark and good on it, sorted, with repeats. Left out if there is none. */
  readonly marks?: readonly string[];
  /** Set for a garden, whose `feature` is `abbey`. */
  readonly garden?: true;
}

/** What a region is worth, and why. */
export interface Valuation extends Tally {
  /** Its points if it were scored now. */
  readonly worth: number;
}

export interface Region extends Valuation {
  readonly spots: readonly Spot[];
  readonly posts: readonly Post[];
}
