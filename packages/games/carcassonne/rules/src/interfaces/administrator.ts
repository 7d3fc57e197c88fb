import type { GameRecord } from '@paddock/engine';
import type { Follower } from './follower.ts';
import type { Player } from './player.ts';
import type { GameResult } from './result.ts';

/** Runs one game, as its host sees it. A player is never handed this, only a `Turn`. */
export interface Administrator {
  /** Seats the next of two to five players, before play. @returns their colour */
  register(player: Player): Follower;
  /** Plays to the end, once. */
  play(): Promise<GameResult>;
  /** The moves so far, from the start of play. */
  record(): GameRecord;
}
