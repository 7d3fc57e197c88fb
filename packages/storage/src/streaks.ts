import { addDays } from './dates.ts';

export const DAY_RESULTS = ['won', 'won-with-help', 'lost'] as const;

export type DayResult = (typeof DAY_RESULTS)[number];

/** How each day's puzzle of one game went, by its date. */
export type Days = Readonly<Record<string, DayResult>>;

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

export function dayResultOf({ won, assisted }: { won: boolean; assisted: boolean }): DayResult {
  return !won ? 'lost' : assisted ? 'won-with-help' : 'won';
}

/**
 * The last date that counts on `today`. Tomorrow is already today to one who has flown west; a later
 * date comes of a wrong clock, and waits for its day.
 */
export function lastCountedDate(today: string): string {
  return addDays(today, 1);
}

/**
 * The days in a row with the result `counted`. A day that is lost or missed ends a streak, and the
 * other kind of win neither adds to it nor ends it. Today is not missed until it is over.
 */
export function streaksOf(days: Days, today: string, counted: DayResult = 'won'): Streaks {
  const [yesterday, tomorrow] = [addDays(today, -1), lastCountedDate(today)];
  const endingOn = new Map<string, number>();
  let bestStreak = 0;
  for (const date of Object.keys(days).toSorted()) {
    if (date > tomorrow) break;
    const before = endingOn.get(addDays(date, -1)) ?? 0;
    const streak = days[date] === 'lost' ? 0 : before + Number(days[date] === counted);
    endingOn.set(date, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  const streak = endingOn.has(today)
    ? (endingOn.get(tomorrow) ?? endingOn.get(today)!)
    : Math.max(endingOn.get(yesterday) ?? 0, endingOn.get(tomorrow) ?? 0);
  return { streak, bestStreak };
}
