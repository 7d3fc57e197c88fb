import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import {
  BASE_TILES,
  expansion,
  type Amendment,
  type CarcassonneMove,
} from '@paddock/carcassonne-rules';
import { orThrow, seededRandom } from '@paddock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, playOnBoth, range } from './comparison.fixture.ts';
import { RandomGames } from './random-games.ts';

const FOUR = carcassonneExpansions.expansions;
const COMBINATIONS = range(1, 16).map((bits) => {
  const expansions = FOUR.filter((_, place) => (bits >> place) & 1);
  return { bits, expansions, name: expansions.map(({ id }) => id).join(', ') };
});
/** One of each keeps the games short. */
const FEW_TILES = BASE_TILES.map((shape) => ({ ...shape, count: 1 }));

test.each(COMBINATIONS)(
  'the board agrees with the rules under $name',
  async ({ bits, expansions, name }) => {
    const options = { farmers: bits % 5 !== 1, players: 2 + (bits % 4) };
    const game = await gameOf('follower-first', options, FEW_TILES, expansions);
    const { board, rules } = playOnBoth(game, name, bits % 3 === 2 ? 50 : Infinity);
    expect(board).toEqual(rules);
  },
);

test('random games with all four are legal, use every kind of move, and score as the rules do', async () => {
  const game = await gameOf('follower-first', { farmers: true }, BASE_TILES, FOUR);
  const games = new RandomGames(game, seededRandom('four'));
  const seen = new Set<string>();
  for (let nth = 0; nth < 8; nth++) {
    const moves: CarcassonneMove[] = [];
    const scores = [...games.play(moves)];
    const end = moves.reduce((state, move) => orThrow(game.apply(state, move), Error), game.start);
    expect([end.phase, game.scores(end)]).toEqual(['over', scores]);
    for (const event of end.events) seen.add(event.kind === 'follower' ? event.figure : event.kind);
  }
  const kinds = ['big', 'builder', 'pig', 'abbot', 'recall', 'goods', 'bonus', 'extra-turn'];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});

const small = fc.nat(3);
const feature = fc.constantFrom('road', 'castle', 'abbey', 'field');

const scoring = fc
  .tuple(feature, small, small, small)
  .map(([which, times, plus, exception]): Partial<Amendment> => ({
    worth: ({ feature: own, complete, size, pennants, marks = [] }, points) =>
      own !== which
        ? points
        : complete && size === exception + 1
          ? 0
          : (times * points) / 2 + plus * (pennants + marks.length) - 1,
  }));

const placing = fc.tuple(small, fc.boolean()).map(([reach, onlyRoads]): Partial<Amendment> => ({
  placement: {
    appliesTo: ({ roads }) => !onlyRoads || roads.length > 0,
    objection: ({ x, y, rotation, edges }, board) => {
      const isFar = Math.abs(x - board.last().x) > reach + 1;
      const isTwin = board.at(x - 1, y)?.edges === edges;
      return isFar || isTwin || (y < 0 && rotation === 0) ? 'Not there.' : undefined;
    },
  },
}));

const drawing = small.map((kinds): Partial<Amendment> => ({
  drawRank: ({ castles }) => castles.join('').length % (kinds + 1),
}));

const figure = fc
  .record({
    count: fc.integer({ min: 1, max: 2 }),
    strength: small,
    on: fc.uniqueArray(feature, { minLength: 1 }),
    earnsTurn: fc.boolean(),
  })
  .map((kind): Partial<Amendment> => ({
    figures: [
      {
        ...kind,
        id: 'mayor',
        name: 'mayor',
        glyph: 'm',
        help: 'A mayor.',
        bonus: ({ size }) => size % 3,
      },
    ],
  }));

test('the board agrees with the rules under random house rules', async () => {
  const houseRules = fc
    .tuple(scoring, scoring, placing, drawing, figure)
    .chain((all) => fc.subarray(all, { minLength: 1 }));
  await fc.assert(
    fc.asyncProperty(
      houseRules,
      fc.subarray([...FOUR], { maxLength: 1 }),
      fc.boolean(),
      fc.string(),
      async (parts, others, prefersScoreFirst, seed) => {
        const own = parts.map((part, nth) =>
          expansion({ id: `rule-${nth}`, description: 'A rule', ...part }),
        );
        const isScoreFirst =
          prefersScoreFirst && others.length === 0 && !parts.some(({ figures }) => figures);
        const order = isScoreFirst ? 'score-first' : 'follower-first';
        const game = await gameOf(order, { farmers: true }, FEW_TILES, [...others, ...own]);
        const { board, rules } = playOnBoth(game, seed);
        expect(board).toEqual(rules);
      },
    ),
    { numRuns: 40, seed: 1 },
  );
});
