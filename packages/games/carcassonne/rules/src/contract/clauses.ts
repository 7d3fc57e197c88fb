import { demand } from '@paddock/engine/testing';
import { BLUE, EAST, INNER, NORTH, RED, SOUTH, WEST, type Graph } from '../interfaces/index.ts';
import { bareTile, completedIn, demandList, demandRefusal, placesIn, spotsIn } from './probes.ts';

const START = bareTile('00', 0, 0, 0);
/** Closes the start tile's castle. */
const CAP = bareTile('16', 0, -1, 180);
/** Carries that castle on to the east. */
const CORNER = bareTile('8', 0, -1, 90);
const ABBEY = bareTile('1', 0, 1, 0);

const SPOTS = 'potentialLocationsForFollowers';
const COMPLETED = 'completeRegions';

/**
 * Checks of the `Graph` interface, on boards small enough to work out by hand. A failure throws.
 */
export const CLAUSES: Readonly<Record<string, (start: Graph) => void>> = {
  'The start graph'(start) {
    demandList(SPOTS, spotsIn(start), ['0,0 E', '0,0 N']);
    demandList(COMPLETED, completedIn(start), []);
  },

  'Rotations that look alike'(start) {
    const rotations = [0, 180, 270, 90].map((rotation) => `tile 1 at 0,1 turned ${rotation}`);
    demandList('potentialLocationsForTile', placesIn(start, '1'), rotations.toSorted());
  },

  'Equality of tiles'(start) {
    const tiles = start.potentialLocationsForTile('1');
    const equals = tiles.filter((tile) => tile.equal(ABBEY));
    demand(
      equals.length === 1,
      'equal must compare index, place and rotation, whatever the class.',
    );
    demand(!equals[0]!.equal(bareTile('2', 0, 1, 0)), 'Tiles of different indices are not equal.');
  },

  'The names of pieces'(start) {
    const graph = start.insertTile(CORNER).insertTile(ABBEY);
    demandList(SPOTS, spotsIn(graph), ['0,-1 INNER', '0,0 E', '0,0 N', '0,1 INNER']);
    const taken = graph.placeFollower(CORNER, SOUTH, RED).placeFollower(START, WEST, BLUE);
    demandList(SPOTS, spotsIn(taken), ['0,1 INNER']);
  },

  'Earlier graphs'(start) {
    const probe = (): string[] => [
      ...placesIn(start, '16'),
      ...spotsIn(start),
      ...completedIn(start),
    ];
    const before = probe();
    start.insertTile(CAP);
    demand(probe().join() === before.join(), 'insertTile changed the graph that it was called on.');
    start.placeFollower(START, NORTH, RED);
    demand(
      probe().join() === before.join(),
      'placeFollower changed the graph that it was called on.',
    );
  },

  'Completed regions'(start) {
    const graph = start.placeFollower(START, NORTH, RED).insertTile(CAP);
    demandList(COMPLETED, completedIn(graph), ['4 points with 1 red']);
    const [region, again] = [graph.completeRegions()[0]!, graph.completeRegions()[0]!];
    demand(region.equal(again), 'A region must equal itself from another call.');
    demand(region.removeFollowers() === region, 'removeFollowers must return its own region.');
    demand(region.followers().length === 0, 'removeFollowers must leave no follower.');
    demand(region.score() === 4, 'score must not depend on the followers.');
    demand(again.followers().length === 1, 'Each call must give fresh objects.');
    demandList(COMPLETED, completedIn(graph), ['4 points with 1 red']);
    demandList(COMPLETED, completedIn(graph.insertTile(ABBEY)), []);
  },

  'A follower on a region just completed'(start) {
    const graph = start.insertTile(CAP);
    demandList(SPOTS, spotsIn(graph), ['0,0 E']);
    demandList(COMPLETED, completedIn(graph.placeFollower(CAP, SOUTH, RED)), [
      '4 points with 1 red',
    ]);
    demandRefusal('A follower on a region completed earlier', () =>
      graph.insertTile(ABBEY).placeFollower(CAP, SOUTH, RED),
    );
  },

  Preconditions(start) {
    demandRefusal('A tile on a taken square', () => start.insertTile(bareTile('20', 0, 0, 0)));
    demandRefusal('A tile at a corner', () => start.insertTile(bareTile('1', 1, 1, 0)));
    demandRefusal('A field against a road', () => start.insertTile(bareTile('1', 1, 0, 0)));
    demandRefusal('An unknown index', () => start.insertTile(bareTile('99', 0, 1, 0)));
    demandRefusal('A follower on a tile not laid', () => start.placeFollower(ABBEY, INNER, RED));
    demandRefusal('A follower on no piece', () => start.placeFollower(START, SOUTH, RED));
    demandRefusal('A second follower on a road', () =>
      start.placeFollower(START, EAST, RED).placeFollower(START, WEST, BLUE),
    );
  },
};
