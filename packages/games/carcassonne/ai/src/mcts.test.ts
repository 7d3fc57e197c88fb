import { BASE_TILES, carcassonne } from '@paddock/carcassonne-rules';
import { createPaddock, orThrow, type MatchRequest, type Plugin } from '@paddock/engine';
import { expect, test } from 'vitest';
import { carcassonneAi } from './plugin.ts';

const tileSet = (id: string, counts: Record<string, number>) => ({
  id,
  family: 'carcassonne',
  description: '',
  pieces: BASE_TILES.filter(({ index }) => index in counts).map((shape) => ({
    ...shape,
    count: counts[shape.index],
  })),
});
const tiles: Plugin = {
  name: 'tiles',
  apiVersion: 1,
  alphabets: [
    tileSet('one-cap', { '00': 1, 16: 1 }),
    tileSet('two-caps', { '00': 1, 12: 1, 16: 1 }),
    tileSet('one-each', Object.fromEntries(BASE_TILES.map(({ index }) => [index, 1]))),
    tileSet('huge', { '00': 1, 21: 2000 }),
  ],
};
const paddock = createPaddock({ plugins: [carcassonne, carcassonneAi, tiles] });

async function play(request: Partial<MatchRequest>) {
  const match = await paddock.createMatch({
    game: 'carcassonne',
    roles: ['mcts', 'random'],
    seed: 'mcts',
    ...request,
  });
  return { ...(await match.run()), moves: match.record().moves };
}

test('it takes the points that are there on the last turn', async () => {
  const { moves, scores } = await play({ options: { alphabet: 'one-cap' }, level: 'hard' });
  expect(moves).toEqual(['draw 16', 'place 0,-1 180', 'follower 0,-1 S']);
  expect(scores).toEqual([4, 0]);
});

test('it sees the reply: a castle left free would be closed and taken', async () => {
  const { moves, scores } = await play({
    options: { alphabet: 'two-caps' },
    roles: ['mcts', 'mcts'],
    moves: ['draw 12'],
    level: 'hard',
  });
  expect(moves.slice(1, 3)).toEqual(['place 0,-1 90', 'follower 0,-1 INNER']);
  expect(scores[0]).toBeGreaterThan(scores[1]);
});

test.each([
  ['carcassonne', 2, 0],
  ['carcassonne', 5, 3],
  ['carcassonne-score-first', 2, 1],
  ['carcassonne-score-first', 3, 2],
])('in %s for %i it wins against chance from seat %i', async (game, players, seat) => {
  const { ranks, forfeits } = await play({
    game,
    options: { players, farmers: true },
    roles: Array(players).fill('random').with(seat, 'mcts'),
    playouts: 1,
  });
  expect([ranks[seat], forfeits]).toEqual([1, []]);
});

test('the evaluation alone outscores greedy by far over a few games', async () => {
  let lead = 0;
  for (const seed of 'abcd') {
    const options = { farmers: true };
    const { scores } = await play({ options, roles: ['greedy', 'mcts'], playouts: 1, seed });
    lead += scores[1] - scores[0];
  }
  expect(lead).toBeGreaterThan(80);
});

test('a number of playouts gives the same game again, and another number does not', async () => {
  const options = { alphabet: 'one-each' };
  const { moves } = await play({ options, playouts: 400 });
  expect((await play({ options, playouts: 400, level: 'easy' })).moves).toEqual(moves);
  expect((await play({ options, playouts: 1 })).moves).not.toEqual(moves);
});

test('computer means mcts, at the level asked for', async () => {
  const options = { alphabet: 'one-each' };
  const { moves } = await play({ options, roles: ['computer', 'random'], level: 'easy' });
  expect((await play({ options, level: 'easy' })).moves).toEqual(moves);
  expect((await play({ options, level: 'normal' })).moves).not.toEqual(moves);
});

test('it plays on after someone is put out, and when resumed between tile and follower', async () => {
  const { forfeits, moves } = await play({
    options: { players: 3 },
    roles: ['mcts', 'random', 'random'],
    moves: ['draw 16', 'place 0,-1 180', 'forfeit 1 resigned'],
    playouts: 200,
  });
  expect(moves[3]).toBe('follower 0,-1 S');
  expect(forfeits).toEqual([{ seat: 1, reason: 'resigned' }]);
});

test('given a time, it answers with a legal move', async () => {
  const choice = { game: 'carcassonne' };
  const { game } = await paddock.setUp(choice);
  const view = game.view(orThrow(game.apply(game.start, { kind: 'draw', index: '21' }), Error), 0);
  const agent = await paddock.createAgent({
    ...choice,
    role: 'mcts',
    seat: 0,
    seed: '',
    thinkMs: 1,
  });
  const move = await agent.move(view, { signal: new AbortController().signal });
  expect([...game.legalMoves(view)]).toContainEqual(move);
});

test('a tile set too large for its board is refused before the game', async () => {
  await expect(play({ options: { alphabet: 'huge' } })).rejects.toThrow(
    'Playouts take at most 2,000 tiles, and this game has 2,001 tiles.',
  );
});
