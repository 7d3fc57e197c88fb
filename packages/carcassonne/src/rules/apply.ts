import { messageOf, ok, quote, refuse, type Result, type Seat } from '@paddock/engine';
import { FOLLOWERS, type FullGraph, type Index, type Spot } from '../interfaces/index.ts';
import { pieceAt } from '../tiles/face.ts';
import { isSameSpot, isSameSquare } from '../tiles/geometry.ts';
import { formatSpot, formatSquare } from '../tiles/notation.ts';
import { PlacedTile } from '../tiles/placed-tile.ts';
import { claimsOn } from './choices.ts';
import { graphAfter, tileAt } from './history.ts';
import type { CarcassonneMove, Place } from './move.ts';
import { scoreCompleted, scoreUnfinished } from './scoring.ts';
import {
  takeFrom,
  withEvent,
  withPlayer,
  type CarcassonneState as State,
  type Phase,
  type Terms,
} from './state.ts';

const EXPECTED: Readonly<Record<Phase, string>> = {
  draw: 'A tile must be drawn next.',
  tile: 'The drawn tile must be placed next.',
  follower: 'A follower, or "follower none", must come next.',
  over: 'The game is over.',
};

export function applyMove(terms: Terms, state: State, move: CarcassonneMove): Result<State> {
  const { phase } = state;
  if (phase === 'draw' && move.kind === 'draw') return draw(terms, state, move.index);
  if (phase === 'tile' && move.kind === 'place') return layTile(terms, state, move);
  if (phase !== 'follower' || move.kind !== 'follower') return refuse(EXPECTED[phase]);
  const placed = move.spot ? placeFollower(terms, state, move.spot) : ok(state);
  return placed.ok ? ok(endTurn(terms, placed.value)) : placed;
}

/** The player's followers leave the board, and a tile that they had not laid goes to the next. */
export function eject(terms: Terms, before: State, seat: Seat): State {
  const marked = withEvent(withPlayer(before, seat, { out: true, supply: 0 }), {
    kind: 'out',
    seat,
  });
  const state = { ...marked, graph: graphAfter(terms.startGraph(), marked.events) };
  if (seat !== state.seat && hasOpponents(state)) return state;
  if (state.phase === 'follower') return endTurn(terms, state);
  return hasOpponents(state) ? { ...state, seat: nextSeat(state) } : scoreUnfinished(state);
}

function draw({ tileSet }: Terms, before: State, index: Index): Result<State> {
  if (!before.bag.some((pile) => pile.index === index)) {
    return refuse(
      tileSet.has(index) ? `No tile ${index} is left.` : `There is no tile ${quote(index)}.`,
    );
  }
  const state = { ...before, bag: takeFrom(before.bag, index) };
  const fits = state.graph.potentialLocationsForTile(index).length > 0;
  if (fits) return ok({ ...state, phase: 'tile', drawn: index });
  return ok(awaitDraw(withEvent(state, { kind: 'discard', seat: state.seat, index })));
}

function layTile({ order }: Terms, before: State, { x, y, rotation }: Place): Result<State> {
  const placement = { index: before.drawn!, x, y, rotation };
  const graph = unlessRefused(() => before.graph.insertTile(new PlacedTile(placement)));
  if (!graph.ok) return graph;
  const state = withEvent(
    { ...before, graph: graph.value, phase: 'follower', drawn: null },
    { kind: 'tile', seat: before.seat, ...placement },
  );
  return ok(order === 'score-first' ? scoreCompleted(state) : state);
}

function placeFollower({ order, tileSet }: Terms, state: State, given: Spot): Result<State> {
  const { seat, graph } = state;
  const { supply } = state.players[seat]!;
  if (supply === 0) return refuse('The player has no follower left.');
  const last = graph.tiles().at(-1)!;
  if (order === 'follower-first' && !isSameSquare(given, last)) {
    return refuse(`A follower goes on the tile just laid, at ${formatSquare(last)}.`);
  }
  const tile = tileAt(graph, given);
  if (!tile) return refuse(`There is no tile at ${formatSquare(given)}.`);
  const placed = unlessRefused(() => graph.placeFollower(tile, given.position, FOLLOWERS[seat]!));
  if (!placed.ok) return placed;

  const { feature, name } = pieceAt(tileSet.faceOf(tile), given.position)!;
  const spot = { x: given.x, y: given.y, position: name };
  // A graph accepts a region that has just been completed, which only the usual order allows.
  if (!claimsOn(graph, order).some(({ spots }) => spots.some((each) => isSameSpot(each, spot)))) {
    return refuse(`The ${feature} at ${formatSpot(spot)} is complete.`);
  }
  const spent = withPlayer({ ...state, graph: placed.value }, seat, { supply: supply - 1 });
  return ok(withEvent(spent, { kind: 'follower', seat, feature, ...spot }));
}

function endTurn({ order }: Terms, before: State): State {
  const state = order === 'follower-first' ? scoreCompleted(before) : before;
  return awaitDraw({ ...state, seat: nextSeat(state) });
}

function awaitDraw(state: State): State {
  const goesOn = state.bag.length > 0 && hasOpponents(state);
  return goesOn ? { ...state, phase: 'draw' } : scoreUnfinished(state);
}

function nextSeat({ seat, players }: State): Seat {
  const playing = [...players.keys()].filter((each) => !players[each]!.out);
  return playing.find((each) => each > seat) ?? playing[0]!;
}

function hasOpponents({ players }: State): boolean {
  return players.filter((player) => !player.out).length > 1;
}

/** A graph refuses a move by throwing its reason. */
function unlessRefused(move: () => FullGraph): Result<FullGraph> {
  try {
    return ok(move());
  } catch (thrown) {
    return refuse(messageOf(thrown));
  }
}
