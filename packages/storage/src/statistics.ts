import type { Options } from '@paddock/engine';
import { dayBefore } from './dates.ts';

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
  /** The games in which there was help. */
  readonly assisted: Results;
  /** For a daily puzzle: the date of the latest, and how it went. */
  readonly latest?: { readonly date: string; readonly won: boolean } | undefined;
}

/** How one game went for the one person who played it. */
export interface GameResult extends Contest {
  readonly won: boolean;
  readonly assisted: boolean;
  /** For a game that counts its guesses. */
  readonly guesses?: number | undefined;
  /** The date of the daily puzzle, if it was one. */
  readonly daily?: string | undefined;
}

const NO_RESULTS: Results = { played: 0, won: 0, streak: 0, bestStreak: 0, histogram: [] };

/**
 * The statistics of each game as of `today`, the one played last first.
 * @param opening totals from before there was a log, in that order too
 * @param log in the order in which the games ended
 */
export function summariseResults(
  opening: readonly GameStatistics[],
  log: readonly GameResult[],
  today: string,
): GameStatistics[] {
  const games = new Map(opening.map((game) => [game.name, game]));
  for (const result of inOrderOfCounting(log)) {
    const { name, game, options } = result;
    const before = games.get(name) ?? {
      name,
      game,
      options,
      unaided: NO_RESULTS,
      assisted: NO_RESULTS,
    };
    games.set(name, addResult(before, result));
  }
  const names = new Set([...log.toReversed(), ...opening].map(({ name }) => name));
  return [...names].map((name) => asOf(games.get(name)!, today));
}

/** A daily puzzle counts on its date, whenever it was finished, and only the first time. */
function inOrderOfCounting(log: readonly GameResult[]): GameResult[] {
  const seen = new Set<string>();
  const isFirst = ({ name, daily }: GameResult): boolean =>
    daily === undefined || seen.size < seen.add(`${daily} ${name}`).size;
  const dayOf = ({ daily }: GameResult): number => (daily === undefined ? 0 : Date.parse(daily));
  return log.filter(isFirst).toSorted((a, b) => dayOf(a) - dayOf(b));
}

function addResult(game: GameStatistics, result: GameResult): GameStatistics {
  const { daily, won } = result;
  const kind = result.assisted ? 'assisted' : 'unaided';
  if (daily === undefined)
    return { ...game, [kind]: withStreak(withGame(game[kind], result), won) };
  const latest = game.latest?.date ?? '';
  if (daily === latest) return game;
  // The opening totals have gone past this date, and cannot say which streak it was part of.
  if (daily < latest) return { ...game, [kind]: withGame(game[kind], result) };
  const before = asOf(game, daily);
  return {
    ...before,
    [kind]: withStreak(withGame(before[kind], result), won),
    latest: { date: daily, won },
  };
}

/** A daily puzzle's streaks end when a day is missed. */
function asOf(game: GameStatistics, today: string): GameStatistics {
  if (!game.latest || game.latest.date >= dayBefore(today)) return game;
  return {
    ...game,
    unaided: { ...game.unaided, streak: 0 },
    assisted: { ...game.assisted, streak: 0 },
  };
}

function withGame(before: Results, { won, guesses }: GameResult): Results {
  const row = won && guesses ? guesses - 1 : -1;
  return {
    ...before,
    played: before.played + 1,
    won: before.won + Number(won),
    histogram: Array.from(
      { length: Math.max(before.histogram.length, row + 1) },
      (_, at) => (before.histogram[at] ?? 0) + Number(at === row),
    ),
  };
}

function withStreak(before: Results, won: boolean): Results {
  const streak = won ? before.streak + 1 : 0;
  return { ...before, streak, bestStreak: Math.max(before.bestStreak, streak) };
}
