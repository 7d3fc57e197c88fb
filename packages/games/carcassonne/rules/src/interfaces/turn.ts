import type { Position } from './compass.ts';
import type { FullGraph } from './full-graph.ts';
import type { Index, Tile } from './tile.ts';

/** Whether the follower is placed before the scoring, as is usual, or after it. */
export type TurnOrder = 'follower-first' | 'score-first';

/**
 * The administrator, as a player sees it for one turn. A call out of order, a second placement or
 * a call after the turn is refused with an error, and puts the player out even if they catch it.
 */
export interface Turn {
  /** The tile to lay. It fits somewhere. */
  readonly index: Index;
  /** The board as it stands, to try moves on. Nothing done to it reaches the game. */
  graph(): FullGraph;

  /** Step one, optional: ask where the tile fits. Then call `placeTile`. */
  potentialLocationsForTile(): readonly Tile[];
  /** Resolves once the tile is laid and, in the score-first order, scored. */
  placeTile(tile: Tile): Promise<void>;

  /** After `placeTile`: where a follower may go. Empty if the player has none left. */
  potentialLocationsForFollowers(): readonly (readonly [Tile, Position])[];
  /** Optional. The follower is placed when `takeTurn` returns. */
  placeFollower(tile: Tile, position: Position): Promise<void>;
}
