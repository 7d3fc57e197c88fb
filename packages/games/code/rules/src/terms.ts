import type { GuessingRules } from './feedback.ts';

/** All that is settled about a game before its first move. */
export interface Terms extends GuessingRules {
  /** `Infinity` where there is no limit. */
  readonly maxGuesses: number;
  /** How many secrets there are. Each guess goes to every one that is not yet broken. */
  readonly boards: number;
  /** The maker gives clues that leave one code, and the breaker names it. */
  readonly isPuzzle: boolean;
}
