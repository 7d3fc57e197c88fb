import { createPaddock, type Game } from 'paddock';
import { codeGames, codeRules, type CodeView } from 'paddock/code-games';
import { checkGame } from 'paddock/testing';
import { describe, expect, test } from 'vitest';
import { battleship, cards, rounds, type Waters } from './support/hidden-games.ts';

type Show = (waters: Waters) => unknown;

const LEAK = [expect.stringContaining('gives away the concealed move')];

/** Half the usual games, to be quick. */
const faultsOf = (game: Game) => checkGame(game, { games: 5 });
const unrendered = (game: Game): Game => ({ ...game, render: () => 'A picture' });

const hits = ({ ship, shots }: Waters) => shots.map((cell) => ({ cell, hit: ship.includes(cell) }));
const grid = ({ ship, shots, cells }: Waters, showsShip = false) =>
  cells.map((cell) => {
    if (shots.includes(cell)) return ship.includes(cell) ? 'X' : 'o';
    return showsShip && ship.includes(cell) ? 'S' : '.';
  });
const offsets = ({ ship, shots }: Waters) => shots.map((cell) => ship[0]! - cell);
const plus =
  (extra: Show, fromShot = 1): Show =>
  (waters) => ({
    hits: hits(waters),
    extra: waters.shots.length < fromShot ? null : extra(waters),
  });

describe.each([
  [5, 1],
  [12, 3],
])('Battleship on %i cells with a ship of %i', (size, length) => {
  test.each<[string, Show]>([
    ['hits and misses', hits],
    ['a grid', (waters) => grid(waters).join('')],
    ['the latest shot first', (waters) => hits(waters).toReversed()],
    ['results a shot late', (waters) => hits(waters).slice(0, -1)],
    ['results for the shooter alone', (waters) => (waters.seat === null ? null : hits(waters))],
    ['how far off each shot was', (waters) => offsets(waters).map(Math.abs)],
    ['feedback from which the ship can be worked out', offsets],
    ['a public clue', plus(({ ship }) => ship[0]! % 2)],
  ])('may show %s, rendered or not', (_, show) => {
    expect(faultsOf(battleship(size, length, show))).toEqual([]);
    expect(faultsOf(unrendered(battleship(size, length, show)))).toEqual([]);
  });

  test.each<[string, Show]>([
    ['from the start', ({ ship }) => ship],
    ['after the first shot', plus(({ ship }) => ship)],
    ['after the second shot', plus(({ ship }) => ship, 2)],
    ['on the grid', (waters) => grid(waters, waters.shots.length > 0)],
    ['in a picture', (waters) => grid(waters, waters.shots.length > 0).join('')],
    ['in a sentence', plus(({ ship, shots }) => `Shots ${shots.join(' ')} at ${ship.join()}`)],
    ['as a checksum', plus(({ ship }) => (ship[0]! * 7919) % 1009)],
    ['to one seat', plus(({ ship, seat }) => (seat === 1 ? ship : null))],
    ['to a spectator', plus(({ ship, seat }) => (seat === null ? ship : null))],
  ])('may not show the ship %s, rendered or not', (_, show) => {
    expect(checkGame(battleship(size, length, show))).toEqual(LEAK);
    expect(checkGame(unrendered(battleship(size, length, show)))).toEqual(LEAK);
  });

  test('may not slip a seat a part of the ship that it does not render', () => {
    const show = plus(({ ship, seat }) => (seat === null ? null : ship[0]! % 2));
    expect(faultsOf(unrendered(battleship(size, length, show)))).toEqual([
      expect.stringContaining('in part'),
    ]);
  });
});

test('the fault names the viewer and both moves', () => {
  expect(
    checkGame(
      battleship(
        9,
        2,
        plus(({ ship }) => ship, 1),
      ),
    ),
  ).toEqual([
    expect.stringMatching(
      /^The view of seat 1 gives away the concealed move "place \d" at move 4, whichever move that is\.$/,
    ),
  ]);
});

test.each([
  [['pick', 'pick'], 3, 1],
  [['pick', 'pick'], 3, 4],
  [['pick', 'pick'], 2, 4],
  [['pick', 'call'], 5, 3],
  [['pick', 'pick', 'roll'], 5, 3],
])('rounds of %j among %i may be opened, %i times over', (round, choices, count) => {
  expect(faultsOf(rounds(round, choices, count))).toEqual([]);
});

test.each(['0', '1', '3'])('the pick at place %s may not show before its round ends', (place) => {
  expect(checkGame(rounds(['pick', 'pick', 'roll'], 3, 3, place))).toEqual(LEAK);
});

test('a dealt card may show to its owner, but not to everyone', () => {
  expect(faultsOf(cards((seat, owner) => seat === owner))).toEqual([]);
  expect(checkGame(cards((seat) => seat !== null))).toEqual(LEAK);
  expect(checkGame(cards((seat, owner) => seat === owner || seat === null))).toEqual(LEAK);
});

describe('a code game', async () => {
  const { game } = await createPaddock({ plugins: [codeGames] }).setUp({ game: 'bulls-and-cows' });

  test.each([1, 2, 3])('may not show its secret after guess %i', (guesses) => {
    const leaky: Game = Object.create(game);
    leaky.view = (state, seat) => {
      const view = game.view(state, seat) as CodeView;
      return view.rows.length < guesses ? view : game.view(state, 0);
    };
    expect(checkGame(leaky)).toEqual(LEAK);
  });

  test.each(['AB', 'ABC'])(
    'may mark each place over %s, however much that tells',
    async (symbols) => {
      const rules = codeRules({
        id: 'marks',
        description: '',
        reply: (secret, guess) =>
          secret.map((each, place) => (each === guess[place] ? 'y' : 'n')).join(''),
        describe: String,
      });
      const presets = [{ id: 'marks', description: '', rules: 'marks', alphabet: 'a-d' }];
      const plugins = [
        codeGames,
        { name: 'marks', apiVersion: 1 as const, rules: [rules], presets },
      ];
      expect(
        faultsOf(
          (await createPaddock({ plugins }).setUp({ game: 'marks', options: { symbols } })).game,
        ),
      ).toEqual([]);
    },
  );
});
