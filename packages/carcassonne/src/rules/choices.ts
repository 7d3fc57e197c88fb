import type { FullGraph, Index, Spot, TurnOrder, Valuation } from '../interfaces/index.ts';
import { byReadingOrder, isSameSquare, POSITIONS } from '../tiles/geometry.ts';
import { formatSpot } from '../tiles/notation.ts';
import type { Place } from './move.ts';
import { valuationOf } from './scoring.ts';

/** A region that a follower may take, and the spots from which it may. */
export interface Claim extends Valuation {
  readonly spots: readonly Spot[];
}

// Both lists are sorted, so that a seed gives the same game on anyone's graph.

export function placesFor(graph: FullGraph, index: Index): Place[] {
  return graph
    .potentialLocationsForTile(index)
    .map(({ x, y, rotation }) => ({ x, y, rotation }))
    .toSorted((a, b) => byReadingOrder(a, b) || a.rotation - b.rotation);
}

/** Where a follower may go once the last tile is laid. */
export function claimsOn(graph: FullGraph, order: TurnOrder): Claim[] {
  const isAllowed = order === 'score-first' ? onAnyTile(graph) : onLastTile(graph);
  return graph
    .regions()
    .filter((region) => region.posts.length === 0 && region.spots.some(isAllowed))
    .map((region) => ({
      ...valuationOf(region),
      spots: region.spots
        .filter(isAllowed)
        .map(({ x, y, position }) => ({ x, y, position }))
        .toSorted(bySpot),
    }))
    .toSorted((a, b) => bySpot(a.spots[0]!, b.spots[0]!));
}

function onLastTile(graph: FullGraph): (spot: Spot) => boolean {
  const last = graph.tiles().at(-1)!;
  return (spot) => isSameSquare(spot, last);
}

function onAnyTile(graph: FullGraph): (spot: Spot) => boolean {
  const pairs = graph.potentialLocationsForFollowers();
  const open = new Set(pairs.map(([{ x, y }, position]) => formatSpot({ x, y, position })));
  return (spot) => open.has(formatSpot(spot));
}

export function bySpot(a: Spot, b: Spot): number {
  return byReadingOrder(a, b) || POSITIONS.indexOf(a.position) - POSITIONS.indexOf(b.position);
}
