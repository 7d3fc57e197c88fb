import { ok, refuse, type Options, type Result } from '@paddock/engine';
import * as z from 'zod/mini';
import { dayBefore } from './daily.ts';

const FORMAT = 'paddock-statistics';
const VERSION = 1;

export interface Results {
  readonly played: number;
  readonly won: number;
  /** Wins in a row; for a daily puzzle, on days in a row. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The codes broken on the first guess, the second, and so on. */
  readonly histogram: readonly number[];
}

/** A game on one set of terms. */
export interface Contest {
  /** What it is listed under, which tells it from every other. */
  readonly name: string;
  readonly game: string;
  readonly options: Options;
}

export interface GameStatistics extends Contest {
  readonly unaided: Results;
  /** The games in which a hint was taken, or a move taken back. */
  readonly assisted: Results;
  /** For a daily puzzle: the date of the latest, and how it went. */
  readonly latest?: { readonly date: string; readonly won: boolean } | undefined;
}

export interface Statistics {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** The one played last comes first. */
  readonly games: readonly GameStatistics[];
}

export interface FinishedGame extends Contest {
  readonly won: boolean;
  readonly assisted: boolean;
  /** For a code game. */
  readonly guesses?: number | undefined;
  /** The date of the daily puzzle, if it was one. */
  readonly daily?: string | undefined;
}

export const NO_STATISTICS: Statistics = { format: FORMAT, version: VERSION, games: [] };

const NO_RESULTS: Results = { played: 0, won: 0, streak: 0, bestStreak: 0, histogram: [] };

const amount = z.int().check(z.minimum(0));
const results = z.object({
  played: amount,
  won: amount,
  streak: amount,
  bestStreak: amount,
  histogram: z.array(amount),
});
const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const body = z.object({
  games: z.array(
    z.object({
      name: z.string(),
      game: z.string(),
      options: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])),
      unaided: results,
      assisted: results,
      latest: z.optional(z.object({ date: z.iso.date(), won: z.boolean() })),
    }),
  ),
});

/** Takes what `JSON.parse` made of stored statistics. */
export function readStatistics(json: unknown): Result<Statistics> {
  const head = header.safeParse(json);
  if (!head.success) return refuse('It does not hold statistics.');
  if (head.data.version > VERSION) return refuse('It needs a newer Paddock than this one.');
  const { data } = body.safeParse(json);
  return data ? ok({ ...NO_STATISTICS, ...data }) : refuse('Some of its figures are unreadable.');
}

/** A daily puzzle counts the first time that it is played, and no more. */
export function addGame(statistics: Statistics, finished: FinishedGame): Statistics {
  const { name, game, options, won, daily } = finished;
  const known = statistics.games.find((each) => each.name === name);
  if (daily !== undefined && known?.latest && known.latest.date >= daily) return statistics;

  const before = known ?? { name, game, options, unaided: NO_RESULTS, assisted: NO_RESULTS };
  const current = daily === undefined ? before : asOf(before, daily);
  const kind = finished.assisted ? 'assisted' : 'unaided';
  const after = {
    ...current,
    [kind]: addResult(current[kind], finished),
    ...(daily !== undefined && { latest: { date: daily, won } }),
  };
  return { ...statistics, games: [after, ...statistics.games.filter((each) => each !== known)] };
}

/** A daily puzzle's streaks end when a day is missed. */
export function asOf(game: GameStatistics, today: string): GameStatistics {
  if (!game.latest || game.latest.date >= dayBefore(today)) return game;
  return {
    ...game,
    unaided: { ...game.unaided, streak: 0 },
    assisted: { ...game.assisted, streak: 0 },
  };
}

/** Nothing for an empty histogram. */
export function meanGuesses(histogram: readonly number[]): number | undefined {
  const total = sum(histogram.map((wins, earlier) => wins * (earlier + 1)));
  return total === 0 ? undefined : total / sum(histogram);
}

export interface HistogramRow {
  /** `4`, or `10+` for a last row that gathers the rest. */
  readonly label: string;
  /** For each histogram, its wins in this row and their share of all its wins. */
  readonly bars: readonly { readonly wins: number; readonly share: number }[];
}

/** Sets histograms side by side, in at most `most` rows. */
export function compareHistograms(
  histograms: readonly (readonly number[])[],
  most: number,
): HistogramRow[] {
  const longest = Math.max(...histograms.map(({ length }) => length));
  return Array.from({ length: Math.min(longest, most) }, (_, row) => {
    const gathers = row === most - 1 && longest > most;
    return {
      label: `${row + 1}${gathers ? '+' : ''}`,
      bars: histograms.map((histogram) => {
        const wins = sum(histogram.slice(row, gathers ? undefined : row + 1));
        return { wins, share: wins && wins / sum(histogram) };
      }),
    };
  });
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, each) => total + each, 0);
}

function addResult(before: Results, { won, guesses }: FinishedGame): Results {
  const streak = won ? before.streak + 1 : 0;
  const row = won && guesses ? guesses - 1 : -1;
  return {
    played: before.played + 1,
    won: before.won + Number(won),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    histogram: Array.from(
      { length: Math.max(before.histogram.length, row + 1) },
      (_, at) => (before.histogram[at] ?? 0) + Number(at === row),
    ),
  };
}

/** `42%`, and `<1%` for a share that would otherwise look like none. */
export function percent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
}
