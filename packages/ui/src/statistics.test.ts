import { expect, test } from 'vitest';
import { finishedGame } from './finished-game.ts';
import { paddock, played } from './games.fixture.ts';
import {
  addGame,
  asOf,
  compareHistograms,
  meanGuesses,
  NO_STATISTICS,
  readStatistics,
  type FinishedGame,
} from './statistics.ts';

const after = (...games: Partial<FinishedGame>[]) =>
  games
    .map((game) => ({ name: 'moo', game: 'moo', options: {}, won: true, assisted: false, ...game }))
    .reduce(addGame, NO_STATISTICS);

test('a loss ends a streak, and assisted games are counted apart', () => {
  const { games } = after(
    { guesses: 3 },
    { guesses: 1, assisted: true },
    { guesses: 3 },
    { guesses: 9, won: false },
    { guesses: 4 },
  );
  expect(games).toMatchObject([
    {
      unaided: { played: 4, won: 3, streak: 1, bestStreak: 2, histogram: [0, 0, 2, 1] },
      assisted: { played: 1, won: 1, streak: 1, bestStreak: 1, histogram: [1] },
    },
  ]);
});

test('a daily puzzle counts once, and its streak needs every day', () => {
  const dates = ['2026-02-27', '2026-02-28', '2026-02-28', '2026-03-01', '2026-03-03'];
  const [game] = after(...dates.map((daily) => ({ daily }))).games;
  expect(game!.unaided).toMatchObject({ played: 4, streak: 1, bestStreak: 3 });
  expect(asOf(game!, '2026-03-04').unaided.streak).toBe(1);
  expect(asOf(game!, '2026-03-05').unaided.streak).toBe(0);
});

test('statistics survive being stored, and anything else is refused', () => {
  const statistics = after({ guesses: 2, daily: '2026-01-01' }, { name: 'kids' });
  expect(readStatistics(JSON.parse(JSON.stringify(statistics)))).toEqual({
    ok: true,
    value: statistics,
  });
  for (const json of [null, [], { ...statistics, version: 2 }, { ...statistics, games: [{}] }])
    expect(readStatistics(json).ok).toBe(false);
});

test('histograms are compared by shares, and a long tail is gathered', () => {
  expect(meanGuesses([1, 0, 3])).toBe(2.5);
  const rows = compareHistograms([[1, 0, 1, 2], []], 3);
  expect(rows.map(({ label }) => label)).toEqual(['1', '2', '3+']);
  expect(rows[2]!.bars).toEqual([
    { wins: 3, share: 0.75 },
    { wins: 0, share: 0 },
  ]);
});

test('a game is listed under the terms that differ from its preset', async () => {
  const { match } = await played('ABC', ['BCA', 'ABC'], { length: 3, repeats: false, hard: false });
  expect(finishedGame(match, { assisted: false })).toMatchObject({
    name: 'bulls-and-cows (length 3, no repeats)',
    options: { length: 3, repeats: false },
    won: true,
    guesses: 2,
  });
});

test.each([
  ['an unfinished game', ['computer', 'human'], ['secret AAAA']],
  ['a code that the person made', ['human', 'random'], ['secret AAAA', 'guess AAAA']],
  ['a game between two people', ['human', 'human'], ['secret AAAA', 'guess AAAA']],
])('%s is not counted', async (_, roles, moves) => {
  const match = await paddock.createMatch({ game: 'bulls-and-cows', roles, moves });
  expect(finishedGame(match, { assisted: false })).toBeUndefined();
});

test.each([
  [0, false],
  [1, true],
])('in another family, seat %i forfeiting makes won %s', async (seat, won) => {
  const moves = [`forfeit ${seat} resigned`];
  const roles = ['human', 'random'];
  const match = await paddock.createMatch({ game: 'carcassonne', roles, moves });
  expect(finishedGame(match, { assisted: false })).toMatchObject({ name: 'carcassonne', won });
});
