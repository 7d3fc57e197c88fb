import type { Seat } from '@paddock/engine';
import type { Index, Placement, Post } from '../interfaces/index.ts';
import { placementOf } from '../tiles/placed-tile.ts';
import {
  bySpot,
  claimsOn,
  figureClaimsOn,
  placesFor,
  recallsOn,
  type Claim,
  type FigureClaim,
  type Recall,
} from './choices.ts';
import { NO_FOLLOWER, type CarcassonneMove, type Place } from './move.ts';
import type {
  CarcassonneState,
  ExtraTurn,
  GameEvent,
  Phase,
  Pile,
  PlayerState,
  Terms,
} from './state.ts';

/** The same for every seat: nothing is hidden, as the tiles have no order until they are drawn. */
export interface CarcassonneView {
  readonly phase: Phase;
  /** Whose turn it is. */
  readonly seat: Seat;
  readonly extraTurn: ExtraTurn;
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
  /** Where the player's other figures may go instead, and which they may take back. */
  readonly figureClaims: readonly FigureClaim[];
  readonly recalls: readonly Recall[];
  /** Everything that has happened. */
  readonly events: readonly GameEvent[];
}

export function viewOf({ order, rules }: Terms, state: CarcassonneState): CarcassonneView {
  const { graph, phase, seat, players, drawn } = state;
  const awaitsScoring = phase === 'follower' && order === 'follower-first';
  return {
    phase,
    seat,
    extraTurn: state.extraTurn,
    players: players.map(copyOf),
    tiles: graph.tiles().map(placementOf),
    posts: graph
      .regions()
      .flatMap((region) => (region.complete && !awaitsScoring ? [] : region.posts))
      .map(({ x, y, position, follower, figure, strength, bonus }) => ({
        x,
        y,
        position,
        follower,
        ...(figure && { figure, strength, bonus }),
      }))
      .toSorted(bySpot),
    bag: state.bag.map((pile) => ({ ...pile })),
    drawn,
    places: drawn === null ? [] : placesFor(graph, drawn),
    claims: phase === 'follower' && players[seat]!.supply > 0 ? claimsOn(graph, order) : [],
    figureClaims: phase === 'follower' ? figureClaimsOn(rules, state) : [],
    recalls: phase === 'follower' ? recallsOn(rules, state) : [],
    events: [...state.events],
  };
}

export function legalMoves(view: CarcassonneView): CarcassonneMove[] {
  const { phase, places, claims, figureClaims, recalls } = view;
  if (phase !== 'follower') return places.map((place) => ({ kind: 'place', ...place }));
  return [
    ...claims.flatMap(({ spots }) => spots.map((spot) => ({ kind: 'follower', spot }) as const)),
    ...figureClaims.flatMap(({ spots, figure }) =>
      spots.map((spot) => ({ kind: 'follower', spot, figure }) as const),
    ),
    ...recalls.map(({ x, y }) => ({ kind: 'recall', x, y }) as const),
    NO_FOLLOWER,
  ];
}

export function tilesLeft({ bag }: Pick<CarcassonneView, 'bag'>): number {
  return bag.reduce((sum, pile) => sum + pile.count, 0);
}

function copyOf({ figures, goods, ...player }: PlayerState): PlayerState {
  return {
    ...player,
    ...(figures && { figures: { ...figures } }),
    ...(goods && { goods: { ...goods } }),
  };
}
