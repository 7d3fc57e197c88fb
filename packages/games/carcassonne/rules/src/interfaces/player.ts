import type { Awaitable, Random } from '@paddock/engine';
import type { Direction } from './compass.ts';
import type { Follower } from './follower.ts';
import type { Feature, Spot, Valuation } from './full-graph.ts';
import type { GameResult } from './result.ts';
import type { Index } from './tile.ts';
import type { Turn, TurnOrder } from './turn.ts';

/** One player in one game. Whoever cheats, calls out of order, throws or is late is put out. */
export interface Player {
  /** Lays the tile, and perhaps a follower. The turn is over when this returns. */
  takeTurn(turn: Turn): Awaitable<void>;

  onStart?(welcome: Welcome): Awaitable<void>;
  /** A region with this player's followers in it was completed, whoever scored it. */
  onFollowersReturned?(count: number): Awaitable<void>;
  /**
   * `region` is `null` for a final bonus, or if a plugin's graph gave a score that matches no
   * region.
   */
  onPointsScored?(points: number, region: Valuation | null): Awaitable<void>;
  onOpponentAction?(opponent: Follower, action: Action): Awaitable<void>;
  /** Players who were put out are told too. */
  onGameOver?(result: GameResult): Awaitable<void>;
}

export interface Welcome {
  /** This player's colour. */
  readonly follower: Follower;
  /** Everyone's, in the order of play. */
  readonly players: readonly Follower[];
  readonly order: TurnOrder;
  readonly farmers: boolean;
  /** This player's own stream; drawing on it keeps a seeded game repeatable. */
  readonly random: Random;
}

/** A tile on a square, as plain data. */
export interface Placement {
  readonly index: Index;
  readonly x: number;
  readonly y: number;
  readonly rotation: Direction;
}

/** Something that a player did, or that befell them. */
export type Action =
  | ({ readonly kind: 'tile' } & Placement)
  | ({ readonly kind: 'follower'; readonly feature: Feature; readonly figure?: string } & Spot)
  | { readonly kind: 'discard'; readonly index: Index }
  | { readonly kind: 'out' };
