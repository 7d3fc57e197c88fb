import { expect, test } from 'vitest';
import { dailySeed, dayBefore, localDate } from './daily.ts';
import { paddock } from './games.fixture.ts';

test('the date is the local one, from one midnight to the next', () => {
  expect(localDate(new Date(2026, 2, 9, 0, 0, 0))).toBe('2026-03-09');
  expect(localDate(new Date(2026, 2, 9, 23, 59, 59))).toBe('2026-03-09');
  expect(['2028-03-01', '2027-01-01'].map(dayBefore)).toEqual(['2028-02-29', '2026-12-31']);
});

test.each([
  ['bulls-and-cows', '2026-01-01', 'EDFE'],
  ['bulls-and-cows', '2026-01-02', 'FDCA'],
  ['moo', '2028-02-29', '6092'],
])('the daily %s of %s is always %s', async (game, date, secret) => {
  const roles = ['computer', 'human'];
  const match = await paddock.createMatch({ game, roles, seed: dailySeed(date) });
  const stop = new AbortController();
  match.observe(() => (match.record().moves.length > 0 ? stop.abort() : undefined));
  await match.run(stop.signal);
  expect(match.record().moves).toEqual([`secret ${secret}`]);
});
