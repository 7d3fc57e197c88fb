import type { Result } from './formats.ts';
import { HeadToHead } from './rating.ts';

export interface Row {
  readonly role: string;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  totalScore: number;
  /** The reason for its first forfeit. Later ones are only in the records. */
  firstForfeit: string | undefined;
  /** Its results against the first entrant. */
  readonly headToHead: HeadToHead;
}

/** Running totals, which take no more room after a million games than after one. */
export class Standings {
  games = 0;
  readonly rows: readonly Row[];

  constructor(entrants: readonly string[], pairingsPerDeal: number) {
    this.rows = entrants.map((role) => ({
      role,
      wins: 0,
      draws: 0,
      losses: 0,
      forfeits: 0,
      totalScore: 0,
      firstForfeit: undefined,
      headToHead: new HeadToHead(pairingsPerDeal),
    }));
  }

  add(results: readonly Result[]): void {
    const best = Math.max(...results.map(({ merit }) => merit));
    const isShared = results.filter(({ merit }) => merit === best).length > 1;
    const benchmark = results[0]!.merit;
    this.games++;
    for (const [entrant, { merit, score, forfeit }] of results.entries()) {
      const row = this.rows[entrant]!;
      if (forfeit !== undefined) row.forfeits++;
      if (forfeit !== undefined || merit < best) row.losses++;
      else if (isShared) row.draws++;
      else row.wins++;
      row.totalScore += score;
      row.firstForfeit ??= forfeit;
      row.headToHead.add(merit === benchmark ? 0.5 : Number(merit > benchmark));
    }
  }
}
