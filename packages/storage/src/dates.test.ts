import { expect, test } from 'vitest';
import { dayBefore, localDate } from './dates.ts';

test('the date is the local one, from one midnight to the next', () => {
  expect(localDate(new Date(2026, 2, 9, 0, 0, 0))).toBe('2026-03-09');
  expect(localDate(new Date(2026, 2, 9, 23, 59, 59))).toBe('2026-03-09');
  expect(['2028-03-01', '2027-01-01'].map(dayBefore)).toEqual(['2028-02-29', '2026-12-31']);
});
