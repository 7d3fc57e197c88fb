import { messageOf, ok, refuse, type Result } from '@paddock/engine';
import { withFigure, withoutFigure } from '../graph/immutable-graph.ts';
import { FOLLOWERS, type FullGraph, type Tile } from '../interfaces/index.ts';
import { isSameSquare, type Square } from '../tiles/geometry.ts';
import { PlacedTile } from '../tiles/placed-tile.ts';
import type { GameEvent } from './state.ts';

/** Replays events on a graph, leaving out the followers of players who are out. */
export function graphAfter(start: FullGraph, events: readonly GameEvent[]): FullGraph {
  const out = new Set(events.flatMap((event) => (event.kind === 'out' ? event.seat : [])));
  return events.reduce((graph, event) => {
    if (event.kind === 'tile') return graph.insertTile(new PlacedTile(event));
    if (event.kind === 'recall') return withoutFigure(graph, event);
    if (event.kind !== 'follower' || out.has(event.seat)) return graph;
    return withFigure(graph, tileAt(graph, event)!, { ...event, follower: FOLLOWERS[event.seat]! });
  }, start);
}

export function tileAt(graph: FullGraph, square: Square): Tile | undefined {
  return graph.tiles().find((tile) => isSameSquare(tile, square));
}

/** A graph refuses a move by throwing its reason. */
export function unlessRefused(move: () => FullGraph): Result<FullGraph> {
  try {
    return ok(move());
  } catch (thrown) {
    return refuse(messageOf(thrown));
  }
}
