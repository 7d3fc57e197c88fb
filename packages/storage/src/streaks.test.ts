import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from './dates.ts';
import { DAY_RESULTS, streaksOf } from './streaks.ts';

const TODAY = '2026-03-09';
const RESULTS = { W: 'won', h: 'won-with-help', L: 'lost' };

/** A letter a day, with `|` after today. */
function daysOf(calendar: string) {
  const first = addDays(TODAY, 1 - calendar.indexOf('|'));
  const days = calendar
    .replace('|', '')
    .split('')
    .map((day, at) => [addDays(first, at), RESULTS[day]]);
  return Object.fromEntries(days.filter(([, result]) => result));
}

test.each([
  ['WWW|', 3, 3],
  ['WWW.|', 3, 3],
  ['WWW..|', 0, 3],
  ['WWL|', 0, 2],
  ['WWhW|', 3, 3],
  ['WWhh.|', 2, 2],
  ['WW.hW|', 1, 2],
  ['WW|W', 3, 3],
  ['WW.|W', 2, 2],
  ['WW|.WWW', 2, 2],
])('%s is a streak of %i, and at best %i', (calendar, streak, bestStreak) => {
  expect(streaksOf(daysOf(calendar), TODAY)).toEqual({ streak, bestStreak });
});

test('a streak is what counting back from today gives', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...DAY_RESULTS, undefined)), (newestFirst) => {
      const counted = newestFirst[0] === undefined ? newestFirst.slice(1) : newestFirst;
      const end = [...counted, undefined].findIndex((day) => day === undefined || day === 'lost');
      const days = newestFirst.flatMap((day, back) => (day ? [[addDays(TODAY, -back), day]] : []));
      expect(streaksOf(Object.fromEntries(days), TODAY).streak).toBe(
        counted.slice(0, end).filter((day) => day === 'won').length,
      );
    }),
  );
});
