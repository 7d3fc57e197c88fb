import type { Random } from '@paddock/engine';
import { demand } from '@paddock/engine/testing';
import { isFullGraph } from '../graph/core-adapter.ts';
import {
  FOLLOWERS,
  type FullGraph,
  type Graph,
  type Index,
  type TurnOrder,
} from '../interfaces/index.ts';
import { claimsOn } from '../rules/choices.ts';
import { tileAt } from '../rules/history.ts';
import { takeFrom } from '../rules/state.ts';
import { BASE_TILES } from '../tiles/base-tiles.ts';
import { START_INDEX } from '../tiles/tile-set.ts';
import {
  bareTile,
  completedIn,
  demandList,
  placesIn,
  regionsIn,
  spotsIn,
  tilesIn,
} from './probes.ts';

const ORDERS: readonly TurnOrder[] = ['follower-first', 'score-first'];

/** Lays all the tiles at random on both graphs, with followers, and throws when they differ. */
export function compareInPlay(start: Graph, modelStart: FullGraph, random: Random): void {
  let [graph, model] = [start, modelStart];
  for (const index of shuffledTiles(random)) {
    demandList('potentialLocationsForTile', placesIn(graph, index), placesIn(model, index));
    const places = model.potentialLocationsForTile(index);
    if (places.length === 0) continue;
    const { x, y, rotation } = random.pick(places);
    const laid = bareTile(index, x, y, rotation);
    [graph, model] = [graph.insertTile(laid), model.insertTile(laid)];
    compare(graph, model);

    const claims = claimsOn(model, random.pick(ORDERS));
    if (claims.length === 0 || random.below(2) === 0) continue;
    const spot = random.pick(random.pick(claims).spots);
    const move = [tileAt(model, spot)!, spot.position, random.pick(FOLLOWERS)] as const;
    [graph, model] = [graph.placeFollower(...move), model.placeFollower(...move)];
    compare(graph, model);
  }
  demand(
    isFullGraph(graph) === isFullGraph(start),
    'The graphs that a move returns have other methods.',
  );
}

function compare(graph: Graph, model: FullGraph): void {
  demandList('potentialLocationsForFollowers', spotsIn(graph), spotsIn(model));
  demandList('completeRegions', completedIn(graph), completedIn(model));
  if (!isFullGraph(graph)) return;
  demandList('tiles', tilesIn(graph), tilesIn(model));
  demandList('regions', regionsIn(graph), regionsIn(model));
}

function* shuffledTiles(random: Random): Iterable<Index> {
  const bag = takeFrom(BASE_TILES, START_INDEX).flatMap(({ index, count }) =>
    Array<Index>(count).fill(index),
  );
  while (bag.length > 0) yield* bag.splice(random.below(bag.length), 1);
}
