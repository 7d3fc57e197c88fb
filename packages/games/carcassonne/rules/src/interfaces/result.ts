import type { Follower } from './follower.ts';

/** One entry for each player, in the order of play. */
export type GameResult = readonly PlayerResult[];

export interface PlayerResult {
  readonly follower: Follower;
  readonly score: number;
  /** 1 is the best, and equals share one: 1, 1, 3. Those who were put out share the last. */
  readonly rank: number;
  /** Why the player was put out, if they were. */
  readonly putOut: string | null;
}
