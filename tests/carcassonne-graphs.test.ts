import { BASE_TILES, createAdministrator, INNER, startGraph } from 'paddock/carcassonne';
import { checkGraph, checkPlayer } from 'paddock/testing';
import { expect, test } from 'vitest';
import { startFloodFill } from '../examples/carcassonne/flood-fill/graph.ts';
import { Monk } from '../examples/carcassonne/monk.ts';
import { coreOf, paddockWith } from './support/carcassonne.ts';

const startCore = (options) => coreOf(startFloodFill(options));

async function viewsOfGame(start, order, options, seed) {
  const roles = Array(options.players).fill('random');
  const match = await paddockWith(start, order).createMatch({
    game: 'custom',
    options,
    roles,
    seed,
  });
  const views = [];
  match.observe(() => void views.push(JSON.stringify(match.view(null))));
  expect(await match.run()).toMatchObject({ forfeits: [] });
  return views;
}

test.each([
  ['the immutable graph', startGraph],
  ['the flood fill', startFloodFill],
  ['a graph with only the core', startCore],
])('%s passes the contract tests', (_, start) => {
  expect(checkGraph(start)).toEqual([]);
});

test.each([
  ['follower-first', { players: 2, farmers: true }],
  ['follower-first', { players: 5, farmers: false }],
  ['score-first', { players: 3, farmers: true }],
  ['score-first', { players: 4, farmers: false }],
])('both graphs give the same %s game with %o, move by move', async (order, options) => {
  const seed = JSON.stringify(options);
  const views = await viewsOfGame(startGraph, order, options, seed);
  expect(views.length).toBeGreaterThan(200);
  expect(await viewsOfGame(startFloodFill, order, options, seed)).toEqual(views);
});

test('a graph with only the core plays score-first, and is refused the rest', async () => {
  const game = ['score-first', { players: 3 }, 'core'];
  expect(await viewsOfGame(startCore, ...game)).toEqual(await viewsOfGame(startGraph, ...game));
  const refusal = 'plays only score-first, without farmers';
  await expect(viewsOfGame(startCore, 'follower-first', { players: 2 })).rejects.toThrow(refusal);
  await expect(
    viewsOfGame(startCore, 'score-first', { players: 2, farmers: true }),
  ).rejects.toThrow(refusal);
});

/** Changes the completed regions of a graph, leaving them no more than the interface's members. */
const withRegions = (change) => (core) => ({
  completeRegions: () =>
    core.completeRegions().map((region) => {
      const bare = {
        followers: () => region.followers(),
        score: () => region.score(),
        removeFollowers: () => region.removeFollowers() && bare,
        equal: (other) => other.score() === bare.score(),
        ...change(region),
      };
      return bare;
    }),
});

test("the points are those that someone else's regions give", async () => {
  const generous = () =>
    coreOf(
      startGraph(),
      withRegions(() => ({ score: () => 100 })),
    );
  const moves = ['draw 1', 'place 0,1 0', 'follower 0,0 N', 'draw 16', 'place 0,-1 180'];
  const { steps } = await paddockWith(generous, 'score-first').replay({ game: 'custom', moves });
  expect(steps.at(-1).scores).toEqual([100, 0]);
});

test.each([
  [
    'drops a rotation',
    (core) => ({
      potentialLocationsForTile: (index) => core.potentialLocationsForTile(index).slice(1),
    }),
    /^Rotations that look alike: .* leaves out tile 1/,
  ],
  [
    'does not know INNER',
    (core) => ({
      potentialLocationsForFollowers: () =>
        core.potentialLocationsForFollowers().filter(([, at]) => at !== INNER),
    }),
    /^The names of pieces/,
  ],
  [
    'keeps its regions',
    (core) => {
      const regions = core.completeRegions();
      return { completeRegions: () => regions };
    },
    /fresh objects/,
  ],
  [
    'cannot empty a region',
    withRegions(() => ({ followers: () => [['red', 1]] })),
    /must leave no follower/,
  ],
  [
    'miscounts only larger regions',
    withRegions((region) => ({ score: () => Math.min(4, region.score()) })),
    /^Random game \d: completeRegions/,
  ],
  [
    'ignores a bad follower',
    (core) => ({
      placeFollower(...move) {
        try {
          return core.placeFollower(...move);
        } catch {
          return core;
        }
      },
    }),
    /must be refused/,
  ],
])('the contract tests catch a graph that %s', (_, change, fault) => {
  expect(checkGraph(() => coreOf(startGraph(), change))).toContainEqual(
    expect.stringMatching(fault),
  );
});

test('the contract tests catch a graph that changes in place', () => {
  const startMutable = () => {
    let now = startGraph();
    const graph = {
      potentialLocationsForTile: (index) => now.potentialLocationsForTile(index),
      potentialLocationsForFollowers: () => now.potentialLocationsForFollowers(),
      completeRegions: () => now.completeRegions(),
      insertTile: (tile) => (now = now.insertTile(tile)) && graph,
      placeFollower: (...move) => (now = now.placeFollower(...move)) && graph,
    };
    return graph;
  };
  expect(checkGraph(startMutable)).toContain(
    'Earlier graphs: insertTile changed the graph that it was called on.',
  );
});

test('the contract tests catch a full graph whose fields are wrong', () => {
  const tiles = BASE_TILES.map((shape) => ({
    ...shape,
    fields: shape.fields.map((field) => ({ ...field, castles: [] })),
  }));
  expect(checkGraph((options) => startGraph({ ...options, tiles }))).toEqual([
    expect.stringMatching(/with farmers: regions/),
  ]);
});

test('the contract tests pass the outside player, and catch one that is careless', async () => {
  expect(await checkPlayer(() => new Monk())).toEqual([]);
  const careless = {
    async takeTurn(turn) {
      const [tile] = turn.potentialLocationsForTile();
      await turn.placeTile(tile);
      await turn.placeFollower(tile, INNER);
    },
  };
  expect(await checkPlayer(() => careless)).toContainEqual(
    expect.stringMatching(/^Playing score-first, it was put out for illegal move: /),
  );
});

test('outside players play a whole game on the outside graph', async () => {
  const administrator = createAdministrator({ startGraph: startFloodFill, seed: 'monks' });
  const monks = [new Monk(), new Monk()];
  for (const monk of monks) administrator.register(monk);
  const result = await administrator.play();
  expect(result).toMatchObject(monks.map(({ points }) => ({ score: points, putOut: null })));
  expect(monks[0].points).toBeGreaterThan(0);
  expect(administrator.record().moves.filter((move) => move.startsWith('draw'))).toHaveLength(71);
});
