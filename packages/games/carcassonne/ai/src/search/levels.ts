import type { Effort, Level } from '@paddock/engine';
import type { FastRandom } from '../playout/fast-random.ts';
import { bestOf, type Turn } from './judge.ts';

/** How many positions each level weighs for a turn, though all weigh every way to play it once. */
export const POSITIONS: Readonly<Record<Level, number>> = { easy: 0, normal: 0, hard: 50_000 };

/** The most points that each level gives away with a turn. */
const SLACK: Readonly<Record<Level, number>> = { easy: 5.5, normal: 3.25, hard: 0 };

/** A budget overrules the level, and is for the best play that it can buy. */
export function slackFor({ level = 'normal', thinkMs, playouts }: Effort): number {
  return thinkMs === undefined && playouts === undefined ? SLACK[level] : 0;
}

/**
 * Any of the places that are within so many points of the best, with the figure that suits it. Such
 * a player overlooks small things all game long, as a beginner does, and never throws much away.
 */
export function plausibleTurn(turns: readonly Turn[], slack: number, rng: FastRandom): Turn {
  const floor = bestOf(turns).lead - slack;
  const plausible = turns.filter(({ lead }) => lead >= floor);
  const places = [...new Set(plausible.map(({ place }) => place))];
  const chosen = places[rng.below(places.length)];
  return bestOf(plausible.filter(({ place }) => place === chosen));
}
