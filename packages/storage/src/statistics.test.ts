import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareHistograms, meanGuesses } from './histograms.ts';
import { summariseResults } from './statistics.ts';

const logOf = (games) =>
  games.map((game) => ({
    name: 'moo',
    game: 'moo',
    options: {},
    won: true,
    assisted: false,
    ...game,
  }));
const dailies = (...dates) => logOf(dates.map((daily) => ({ daily })));

test('a loss ends a streak, and assisted games are counted apart', () => {
  const log = logOf([
    { guesses: 3 },
    { guesses: 1, assisted: true },
    { guesses: 3 },
    { guesses: 9, won: false },
    { guesses: 4 },
  ]);
  expect(summariseResults([], log, '2026-01-01')).toMatchObject([
    {
      unaided: { played: 4, won: 3, streak: 1, bestStreak: 2, histogram: [0, 0, 2, 1] },
      assisted: { played: 1, won: 1, streak: 1, bestStreak: 1, histogram: [1] },
    },
  ]);
});

test('a daily puzzle counts once, and its streak needs every day', () => {
  const log = dailies('2026-02-27', '2026-02-28', '2026-02-28', '2026-03-01', '2026-03-03');
  expect(summariseResults([], log, '2026-03-04')[0].unaided).toMatchObject({
    played: 4,
    streak: 1,
    bestStreak: 3,
  });
  expect(summariseResults([], log, '2026-03-05')[0].unaided.streak).toBe(0);
});

test('a daily that is lost with help ends the streak too', () => {
  const log = [
    ...dailies('2026-03-01', '2026-03-02'),
    ...logOf([{ daily: '2026-03-03', won: false, assisted: true }]),
  ];
  expect(summariseResults([], log, '2026-03-03')[0].unaided).toMatchObject({
    streak: 0,
    bestStreak: 2,
  });
});

test('a daily played with the clock a year ahead waits for its day, in the log or in totals', () => {
  const [ahead, now] = [dailies('2027-03-01'), dailies('2026-03-02', '2026-03-03')];
  const totals = summariseResults([], ahead, '2027-03-01');
  const counted = { unaided: { streak: 2 }, latest: { date: '2026-03-03' } };
  expect(summariseResults(totals, now, '2026-03-03')).toMatchObject([counted]);
  expect(summariseResults([], [...ahead, ...now], '2026-03-03')).toMatchObject([
    { ...counted, unaided: { played: 2, streak: 2 } },
  ]);
  expect(summariseResults([], [...ahead, ...now], '2027-03-01')[0].unaided).toMatchObject({
    played: 3,
    streak: 1,
  });
});

test('daily puzzles count the same in whatever order they are finished', () => {
  const dates = ['2026-03-01', '2026-03-02', '2026-03-03', '2026-03-05', '2026-03-06'];
  fc.assert(
    fc.property(fc.shuffledSubarray(dates, { minLength: dates.length }), (order) => {
      expect(summariseResults([], dailies(...order), '2026-03-06')).toMatchObject([
        { unaided: { played: 5, streak: 2, bestStreak: 3 }, latest: { date: '2026-03-06' } },
      ]);
    }),
  );
});

test('the log goes on from the opening totals', () => {
  const opening = summariseResults(
    [],
    [...logOf([{ name: 'kids' }]), ...dailies('2026-03-02', '2026-03-03')],
    '2026-03-03',
  );
  const log = [...dailies('2026-03-03', '2026-03-04', '2026-02-20'), ...logOf([{ name: 'words' }])];
  expect(
    summariseResults(opening, log, '2026-03-04').map(({ name, unaided }) => [
      name,
      unaided.played,
      unaided.streak,
    ]),
  ).toEqual([
    ['words', 1, 1],
    ['moo', 4, 3],
    ['kids', 1, 1],
  ]);
});

test('histograms are compared by shares, and a long tail is gathered', () => {
  expect(meanGuesses([1, 0, 3])).toBe(2.5);
  const rows = compareHistograms([[1, 0, 1, 2], []], 3);
  expect(rows.map(({ label }) => label)).toEqual(['1', '2', '3+']);
  expect(rows[2].bars).toEqual([
    { wins: 3, share: 0.75 },
    { wins: 0, share: 0 },
  ]);
});
