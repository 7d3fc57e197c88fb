import type { Seat } from '@paddock/engine';
import type { Index, Placement, Post } from '../interfaces/index.ts';
import { placementOf } from '../tiles/placed-tile.ts';
import { bySpot, claimsOn, placesFor, type Claim } from './choices.ts';
import { NO_FOLLOWER, type CarcassonneMove, type Place } from './move.ts';
import type { CarcassonneState, GameEvent, Phase, Pile, PlayerState, Terms } from './state.ts';

/** The same for every seat: nothing is hidden, as the tiles have no order until they are drawn. */
export interface CarcassonneView {
  readonly phase: Phase;
  /** Whose turn it is. */
  readonly seat: Seat;
  readonly players: readonly PlayerState[];
  /** In the order in which they were laid. */
  readonly tiles: readonly Placement[];
  readonly posts: readonly Post[];
  readonly bag: readonly Pile[];
  /** The tile that waits to be laid, and where it fits. */
  readonly drawn: Index | null;
  readonly places: readonly Place[];
  /** What a follower may take, when one may be placed. */
  readonly claims: readonly Claim[];
  /** Everything that has happened. */
  readonly events: readonly GameEvent[];
}

export function viewOf({ order }: Terms, state: CarcassonneState): CarcassonneView {
  const { graph, phase, seat, players, drawn } = state;
  const awaitsScoring = phase === 'follower' && order === 'follower-first';
  return {
    phase,
    seat,
    players: players.map((player) => ({ ...player })),
    tiles: graph.tiles().map(placementOf),
    posts: graph
      .regions()
      .flatMap((region) => (region.complete && !awaitsScoring ? [] : region.posts))
      .map(({ x, y, position, follower }) => ({ x, y, position, follower }))
      .toSorted(bySpot),
    bag: state.bag.map((pile) => ({ ...pile })),
    drawn,
    places: drawn === null ? [] : placesFor(graph, drawn),
    claims: phase === 'follower' && players[seat]!.supply > 0 ? claimsOn(graph, order) : [],
    events: [...state.events],
  };
}

export function legalMoves({ phase, places, claims }: CarcassonneView): CarcassonneMove[] {
  if (phase !== 'follower') return places.map((place) => ({ kind: 'place', ...place }));
  const spots = claims.flatMap((claim) => claim.spots);
  return [...spots.map((spot) => ({ kind: 'follower', spot }) as const), NO_FOLLOWER];
}

export function tilesLeft({ bag }: CarcassonneView): number {
  return bag.reduce((sum, pile) => sum + pile.count, 0);
}
