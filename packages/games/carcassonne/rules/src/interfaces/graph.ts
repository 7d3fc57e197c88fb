import type { Position } from './compass.ts';
import type { Follower } from './follower.ts';
import type { Index, Tile, TileShape } from './tile.ts';

/** What a player needs of the board. A call that breaks its precondition throws, and says why. */
export interface PlayerGraph {
  /** Every fitting place and rotation, rotations that look alike too. */
  potentialLocationsForTile(index: Index): readonly Tile[];
  /** A new graph, without the followers of the regions that were complete in this one. */
  insertTile(tile: Tile): Graph;
  /**
   * One pair for each piece, on any tile, whose region is free and not complete. Unless it is
   * `INNER`, a piece is named by its first edge or half-edge, clockwise from the north-west corner.
   */
  potentialLocationsForFollowers(): readonly (readonly [Tile, Position])[];
  /**
   * A new graph. Any edge of a piece names it. The region must be free, and either not complete or
   * completed by the last tile.
   */
  placeFollower(tile: Tile, position: Position, follower: Follower): Graph;
}

/** What only the administrator needs of the board. */
export interface AdminGraph {
  /** Those that the last tile completed, as fresh objects that are detached from the graph. */
  completeRegions(): readonly Completed[];
}

/** The board, as a value: no call changes it. */
export interface Graph extends PlayerGraph, AdminGraph {}

/** A road, castle or abbey that has been completed. */
export interface Completed {
  /** How many followers of each colour stand on it; colours with none are left out. */
  followers(): readonly (readonly [Follower, number])[];
  /** Its points, whoever stands on it. */
  score(): number;
  /** Empties this object, and returns it. No graph changes. */
  removeFollowers(): Completed;
  equal(other: Completed): boolean;
}

export interface GraphOptions {
  /** The base set by default. */
  readonly tiles?: readonly TileShape[];
  /** Whether fields are regions; not by default. */
  readonly farmers?: boolean;
}

/** Makes a graph that holds the start tile alone, unturned at 0,0. */
export type StartGraph<G extends Graph = Graph> = (options?: GraphOptions) => G;
