import {
  pointsFrom,
  ranksOf,
  type CarcassonneView,
  type Feature,
} from '@paddock/carcassonne-rules';
import type { Participants } from '@paddock/client';
import { count, type Seat } from '@paddock/engine';

export const FEATURES: readonly Feature[] = ['road', 'castle', 'abbey', 'field'];

export interface Standing {
  readonly seat: Seat;
  readonly rank: number;
  readonly score: number;
  /** The points from goods at the end of the game. */
  readonly bonuses: number;
  pointsFrom(feature: Feature): number;
}

/** The best first. */
export function standingsOf({ players, events }: CarcassonneView): Standing[] {
  const awards = events.filter((event) => event.kind === 'award');
  return ranksOf(players)
    .map((rank, seat): Standing => ({
      seat,
      rank,
      score: players[seat]!.score,
      bonuses: events.reduce(
        (sum, event) => sum + (event.kind === 'bonus' && event.seat === seat ? event.points : 0),
        0,
      ),
      pointsFrom: (feature) =>
        awards
          .filter(({ region }) => region?.feature === feature)
          .reduce((sum, award) => sum + pointsFrom(award, seat), 0),
    }))
    .toSorted((a, b) => a.rank - b.rank);
}

/** A line for each player, with where their points came from. */
export function describeStandings(view: CarcassonneView, participants: Participants): string[] {
  return standingsOf(view).map((standing) => {
    const { seat, rank, score } = standing;
    const sources = FEATURES.flatMap((feature) => {
      const points = standing.pointsFrom(feature);
      return points > 0 ? `${feature}s ${points}` : [];
    });
    if (standing.bonuses > 0) sources.push(`goods ${standing.bonuses}`);
    const from = sources.length > 0 ? ` (${sources.join(', ')})` : '';
    return `${rank}. ${participants.name(seat)}: ${count(score, 'point')}${from}`;
  });
}
