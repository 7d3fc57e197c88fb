import { BASE_TILES, type CarcassonneMove, type TurnOrder } from '@paddock/carcassonne-rules';
import { orThrow, seededRandom } from '@paddock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctPlaces } from '../search/choices.ts';
import { NONE } from './codes.ts';
import { claimsOn, gameOf, placesOn, playOnBoth, range } from './comparison.fixture.ts';
import { FastRandom } from './fast-random.ts';
import { RandomGames } from './random-games.ts';
import { Translation } from './translation.ts';
import { anyClaim, anyPlace } from './uniform.ts';

const tilesOf = (counts: Record<string, number>) =>
  BASE_TILES.flatMap((shape) =>
    shape.index in counts ? { ...shape, count: counts[shape.index] } : [],
  );

const terms = fc.record({
  order: fc.constantFrom<TurnOrder>('follower-first', 'score-first'),
  farmers: fc.boolean(),
  players: fc.integer({ min: 2, max: 5 }),
  seed: fc.string(),
  ejectAt: fc.option(fc.nat(150), { nil: undefined, freq: 2 }),
});

test('the board agrees with the rules, move by move', async () => {
  await fc.assert(
    fc.asyncProperty(terms, async ({ order, seed, ejectAt, ...options }) => {
      const { board, rules } = playOnBoth(await gameOf(order, options), seed, ejectAt);
      expect(board).toEqual(rules);
    }),
    { numRuns: 24 },
  );
});

test('and with a few kinds of tile, which make for rings, abbeys and discards', async () => {
  const kinds = fc.uniqueArray(fc.integer({ min: 1, max: 24 }), { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(terms, kinds, async ({ order, seed, ejectAt, ...options }, indices) => {
      const counts = { '00': 1, ...Object.fromEntries(indices.map((index) => [index, 8])) };
      const game = await gameOf(order, options, tilesOf(counts));
      const { board, rules } = playOnBoth(game, seed, ejectAt);
      expect(board).toEqual(rules);
    }),
    { numRuns: 100 },
  );
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
])('all the tiles can lie in one line, towards %i,%i', async (dx, dy) => {
  const start = { ...BASE_TILES[1], index: '00', count: 200 };
  const game = await gameOf('follower-first', { farmers: true }, [start]);
  const translation = new Translation(game.terms);
  const board = translation.boardOf(game.view(game.start));
  for (let nth = 1; nth < 200; nth++) {
    board.draw(0);
    board.lay(translation.placeOf(board, { x: nth * dx, y: nth * dy, rotation: 0 }));
    board.follow(nth === 199 ? board.claimsStart : NONE);
  }
  board.scoreUnfinished();
  expect(board.land.siteCount).toBe(402);
  expect([...board.players.scores]).toEqual([2, 0]);
});

test('random games are legal, and score as the rules do', async () => {
  for (const order of ['follower-first', 'score-first'] as const) {
    const game = await gameOf(order, { farmers: true, players: 3 });
    const games = new RandomGames(game, seededRandom(order));
    for (let nth = 0; nth < 10; nth++) {
      const moves: CarcassonneMove[] = [];
      const scores = [...games.play(moves)];
      const end = moves.reduce(
        (state, move) => orThrow(game.apply(state, move), Error),
        game.start,
      );
      expect([end.phase, game.scores(end)]).toEqual(['over', scores]);
    }
  }
});

test('random choices are uniform, where most tries fit and where few do', async () => {
  const game = await gameOf('follower-first', { farmers: true });
  const translation = new Translation(game.terms);
  const rng = new FastRandom(seededRandom('uniform'));
  const expectUniform = (choices: number[], choose: () => number) => {
    const chosen = range(0, 2000 * choices.length).map(choose);
    expect(new Set(chosen)).toEqual(new Set(choices));
    for (const choice of choices) {
      // Four standard deviations.
      expect(Math.abs(chosen.filter((each) => each === choice).length - 2000)).toBeLessThan(180);
    }
  };
  const board = translation.boardOf(game.view(game.start));
  translation.draw(board, '19');
  expectUniform(placesOn(board), () => anyPlace(board, rng));
  board.lay(translation.placeOf(board, { x: 1, y: 0, rotation: 0 }));
  expectUniform(claimsOn(board), () => anyClaim(board, rng));

  // Only the two castles take a tile that is all castle, and a long road adds sites that do not.
  for (let x = 2; x < 10; x++) {
    translation.draw(board, '21');
    board.lay(translation.placeOf(board, { x, y: 0, rotation: 90 }));
  }
  translation.draw(board, '3');
  expect([placesOn(board).length, distinctPlaces(board).length]).toEqual([8, 2]);
  expectUniform(placesOn(board), () => anyPlace(board, rng));
});
