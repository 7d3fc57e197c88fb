import { FOLLOWERS, type FullGraph, type Tile } from '../interfaces/index.ts';
import { isSameSquare, type Square } from '../tiles/geometry.ts';
import { PlacedTile } from '../tiles/placed-tile.ts';
import type { GameEvent } from './state.ts';

/** The graph that these events lead to, had those who are out never placed a follower. */
export function graphAfter(start: FullGraph, events: readonly GameEvent[]): FullGraph {
  const out = new Set(events.flatMap((event) => (event.kind === 'out' ? event.seat : [])));
  return events.reduce((graph, event) => {
    if (event.kind === 'tile') return graph.insertTile(new PlacedTile(event));
    if (event.kind !== 'follower' || out.has(event.seat)) return graph;
    return graph.placeFollower(tileAt(graph, event)!, event.position, FOLLOWERS[event.seat]!);
  }, start);
}

export function tileAt(graph: FullGraph, square: Square): Tile | undefined {
  return graph.tiles().find((tile) => isSameSquare(tile, square));
}
