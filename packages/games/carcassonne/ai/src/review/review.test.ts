import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { carcassonne, CarcassonneGame } from '@paddock/carcassonne-rules';
import { createPaddock } from '@paddock/engine';
import { expect, test } from 'vitest';
import { reviewTurns } from './review.ts';

const paddock = createPaddock({ plugins: [carcassonne, carcassonneExpansions] });

async function gameOf(options = {}) {
  return (await paddock.setUp({ game: 'carcassonne', options })).game as CarcassonneGame;
}

/** Red's tile has completed a free castle of 4 tiles and 2 pennants. */
const CASTLE = [
  ['draw 13', 'place 0,-1 90', 'follower none'],
  ['draw 13', 'place 0,-2 90', 'follower none'],
  ['draw 16', 'place 0,-3 180'],
].flat();

test('leaving a completed castle empty costs its points, and taking it costs nothing', async () => {
  const game = await gameOf();
  const review = (last: string) => reviewTurns(game, [...CASTLE, last], { playouts: 200 })[2]!;
  const [missed, taken] = [review('follower none'), review('follower 0,-3 S')];
  expect(missed).toMatchObject({ seat: 0, best: ['place 0,-3 180', 'follower 0,-3 S'] });
  expect(Math.abs(missed.cost - 12)).toBeLessThan(3);
  expect(taken).toMatchObject({ cost: 0, best: taken.played });
  expect(taken.leads[0]! - missed.leads[0]!).toBeCloseTo(missed.cost, 0);
  expect(review('follower none')).toEqual(missed);
});

test('a discard is no turn, nor is one that is cut short', async () => {
  const closed = [
    'draw 16',
    'place 0,-1 180',
    'follower none',
    'draw 3',
    'draw 21',
    'place 1,0 90',
  ];
  const game = await gameOf();
  const seats = (...more: string[]) =>
    reviewTurns(game, [...closed, ...more], { playouts: 1 }).map(({ seat }) => seat);
  expect([seats(), seats('forfeit 1 resigned'), seats('follower none')]).toEqual([
    [0],
    [0],
    [0, 1],
  ]);
});

test('a follower may go where one stood whose owner left in mid-turn', async () => {
  const first = ['draw 21', 'place 1,0 90', 'follower 1,0 E'];
  const second = ['draw 21', 'place 2,0 90', 'forfeit 0 resigned', 'follower 2,0 E'];
  const turns = reviewTurns(await gameOf({ players: 3 }), [...first, ...second], { playouts: 1 });
  expect(turns[1]).toMatchObject({ seat: 1, played: ['place 2,0 90', 'follower 2,0 E'] });
  expect(turns[1]!.leads.map((lead) => lead === null)).toEqual([true, false, false]);
});

test('the last turn is weighed exactly', async () => {
  const { terms } = await gameOf();
  const shapes = ['00', '16'].map((index) => ({ ...terms.tileSet.shape(index), count: 1 }));
  const moves = ['draw 16', 'place 0,1 180', 'follower 0,1 S'];
  expect(reviewTurns(new CarcassonneGame({ ...terms, shapes }), moves)).toMatchObject([
    { best: ['place 0,-1 180', 'follower 0,-1 S'], cost: 3, leads: [1, -1] },
  ]);
});

test.each([
  ['carcassonne-score-first', 5, {}, 30],
  ['carcassonne', 2, { river: true, inns: true, traders: true, abbot: true }, 75],
])('the opening of %s for %i is reviewed', async (name, players, expansions, length) => {
  const match = await paddock.createMatch({
    game: name,
    options: { players, farmers: true, ...expansions },
    roles: Array<string>(players).fill('random'),
    seed: 'review',
  });
  await match.run();
  const moves = match.record().moves.slice(0, length);
  const turns = reviewTurns(match.setup.game as CarcassonneGame, moves, { playouts: 5 });
  expect(turns.flatMap(({ played }) => played)).toEqual(
    moves.filter((move) => !move.startsWith('draw')),
  );
  for (const { played, best, cost } of turns)
    expect(Math.sign(cost)).toBe(Number(best.join() !== played.join()));
});

test("a plugin's own graph is refused", async () => {
  const { terms } = await gameOf();
  const game = new CarcassonneGame({ ...terms, hasForeignGraph: true });
  expect(() => reviewTurns(game, [])).toThrow(
    'There is no review. This game is played on a graph of its own',
  );
});
