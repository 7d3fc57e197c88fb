import {
  graphAfter,
  isSameSquare,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneState,
  type FullGraph,
  type GameEvent,
  type Region,
  type Square,
} from '@paddock/carcassonne-rules';
import { orThrow } from '@paddock/engine';

/** An event, and the board just after it. */
export interface Moment {
  readonly event: GameEvent;
  readonly graph: FullGraph;
  /** The graph's regions. Moments that share a graph share these same objects. */
  readonly regions: readonly Region[];
}

/**
 * Each game's last replay. A new view mostly repeats its events, and replaying them all is too
 * slow.
 */
const LATEST = new WeakMap<CarcassonneGame, readonly Moment[]>();

/** Events do not name their regions, so the game is replayed to find them. */
export function momentsOf(game: CarcassonneGame, events: readonly GameEvent[]): Moment[] {
  const known = LATEST.get(game) ?? [];
  const fork = known.findIndex(
    ({ event }, place) => JSON.stringify(event) !== JSON.stringify(events[place]),
  );
  const moments = known.slice(0, fork < 0 ? undefined : fork);
  for (const event of events.slice(moments.length)) {
    const before = moments.at(-1);
    // A player who leaves takes back followers that were placed long ago.
    const graph =
      before && event.kind !== 'out'
        ? graphAfter(before.graph, [event])
        : graphAfter(game.terms.startGraph(), events.slice(0, moments.length + 1));
    const regions = graph === before?.graph ? before.regions : graph.regions();
    moments.push({ event, graph, regions });
  }
  LATEST.set(game, moments);
  return moments;
}

/** Those with a piece on a square, the richest first. */
export function regionsAt(regions: readonly Region[], square: Square): Region[] {
  return regions
    .filter(({ spots }) => spots.some((spot) => isSameSquare(spot, square)))
    .toSorted((a, b) => b.worth - a.worth);
}

export type FigureEvent = Extract<GameEvent, { kind: 'follower' | 'recall' }>;

/**
 * The event that a figure's move causes, if any. Unlike the move, it has the piece's canonical
 * name.
 */
export function figureEventOf(
  game: CarcassonneGame,
  laid: CarcassonneState,
  move: CarcassonneMove,
): FigureEvent | undefined {
  const event = orThrow(game.apply(laid, move), Error).events[laid.events.length];
  return event?.kind === 'follower' || event?.kind === 'recall' ? event : undefined;
}
