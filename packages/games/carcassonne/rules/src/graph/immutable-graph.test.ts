import { expect, test } from 'vitest';
import { bareTile } from '../contract/probes.ts';
import { EAST, INNER, NORTH, RED, SOUTH } from '../interfaces/index.ts';
import { startGraph } from './immutable-graph.ts';

const START = bareTile('00', 0, 0, 0);

test('a new graph shares the tiles and regions that the move left alone', () => {
  const before = startGraph();
  const after = before.insertTile(bareTile('21', 1, 0, 90));
  const spotsOf = (graph, feature) =>
    graph.regions().find((region) => region.feature === feature).spots;
  expect(after.tiles()[0]).toBe(before.tiles()[0]);
  expect(spotsOf(after, 'castle')).toBe(spotsOf(before, 'castle'));
  expect([before, after].map((graph) => spotsOf(graph, 'road').length)).toEqual([1, 2]);
});

test('a tile that is changed after it was laid changes no graph', () => {
  const tile = bareTile('1', 0, 1, 0);
  const graph = startGraph().insertTile(tile);
  tile.y = 5;
  expect(graph.tiles()[1]).toMatchObject({ x: 0, y: 1 });
});

test('the followers of a completed region are gone from the next graph', () => {
  const closed = startGraph()
    .placeFollower(START, NORTH, RED)
    .insertTile(bareTile('16', 0, -1, 180));
  const posts = (graph) => graph.regions().flatMap((region) => region.posts);
  expect(posts(closed)).toEqual([{ x: 0, y: 0, position: NORTH, follower: RED }]);
  expect(posts(closed.insertTile(bareTile('1', 0, 1, 0)))).toEqual([]);
});

test('two regions of one score are not equal, and a region is itself when emptied', () => {
  const first = startGraph()
    .placeFollower(START, NORTH, RED)
    .insertTile(bareTile('15', 0, -1, 0));
  const [lower] = first.completeRegions();
  const [upper] = first.insertTile(bareTile('16', 0, -2, 180)).completeRegions();
  expect([lower.score(), upper.score()]).toEqual([4, 4]);
  expect(lower.removeFollowers().equal(upper)).toBe(false);
  expect(lower.equal(first.completeRegions()[0])).toBe(true);
});

test.each([
  [(graph) => graph.insertTile(bareTile('20', 0, 0, 0)), 'There is a tile at 0,0 already.'],
  [(graph) => graph.insertTile(bareTile('1', 0.5, 1, 0)), 'would not touch the board'],
  [
    (graph) => graph.insertTile(bareTile('1', 1, 0, 0)),
    'Its west edge is a field, where the tile at 0,0 has a road.',
  ],
  [
    (graph) => graph.insertTile(bareTile('1', 0, 1, 45)),
    'A rotation is 0, 90, 180 or 270, not 45.',
  ],
  [(graph) => graph.potentialLocationsForTile('25'), 'There is no tile "25".'],
  [
    (graph) => graph.placeFollower(bareTile('00', 0, 0, 90), EAST, RED),
    'That tile does not lie at 0,0.',
  ],
  [(graph) => graph.placeFollower(START, SOUTH, RED), 'There is no road or castle at 0,0 S.'],
  [(graph) => graph.placeFollower(START, INNER, RED), 'There is no abbey'],
  [(graph) => graph.placeFollower(START, 'SSE', RED), 'There is no field in play at 0,0 SSE.'],
  [(graph) => graph.placeFollower(START, EAST, 'pink'), 'not "pink"'],
])('a broken precondition says why (%#)', (call, reason) => {
  expect(() => call(startGraph())).toThrow(reason);
});
