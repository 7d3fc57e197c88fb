import type { Effort, Level } from '@paddock/engine';
import type { FastRandom } from '../playout/fast-random.ts';
import { bestOf, type Turn } from './judge.ts';

/**
 * How many positions each level evaluates for a turn. Even with 0, every turn is evaluated once.
 */
export const POSITIONS: Readonly<Record<Level, number>> = { easy: 0, normal: 0, hard: 50_000 };

/** The most points that each level gives away with a turn. */
const SLACK: Readonly<Record<Level, number>> = { easy: 5.5, normal: 3.25, hard: 0 };

/** An explicit budget overrides the level and asks for the best play, so it has no slack. */
export function slackFor({ level = 'normal', thinkMs, playouts }: Effort): number {
  return thinkMs === undefined && playouts === undefined ? SLACK[level] : 0;
}

/**
 * A random place among those within `slack` points of the best, with the best figure for it. Like a
 * beginner, such a player makes small mistakes all game long, but never a large one.
 */
export function plausibleTurn(turns: readonly Turn[], slack: number, rng: FastRandom): Turn {
  const floor = bestOf(turns).lead - slack;
  const plausible = turns.filter(({ lead }) => lead >= floor);
  const places = [...new Set(plausible.map(({ place }) => place))];
  const chosen = places[rng.below(places.length)];
  return bestOf(plausible.filter(({ place }) => place === chosen));
}
