import { ok, quote, refuse, series, type Result, type Seat } from '@paddock/engine';
import type { Index } from '../interfaces/index.ts';
import { PlacedTile } from '../tiles/placed-tile.ts';
import { earnsTurn, placeFigure, recallFigure } from './figures.ts';
import { takeGoods } from './goods.ts';
import { graphAfter, unlessRefused } from './history.ts';
import type { CarcassonneMove, Place } from './move.ts';
import { scoreCompleted, scoreUnfinished } from './scoring.ts';
import {
  openPiles,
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
  if (phase !== 'follower' || move.kind === 'draw' || move.kind === 'place')
    return refuse(EXPECTED[phase]);
  const moved =
    move.kind === 'recall' ? recallFigure(terms, state, move) : placeFigure(terms, state, move);
  return moved.ok ? ok(endTurn(terms, moved.value)) : moved;
}

/**
 * Removes a player. Their followers leave the board, and a tile they had not laid passes to the
 * next.
 */
export function eject(terms: Terms, before: State, seat: Seat): State {
  const { figures } = before.players[seat]!;
  const emptied = figures && {
    figures: Object.fromEntries(Object.keys(figures).map((id) => [id, 0])),
  };
  const marked = withEvent(withPlayer(before, seat, { out: true, supply: 0, ...emptied }), {
    kind: 'out',
    seat,
  });
  const state = { ...marked, graph: graphAfter(terms.startGraph(), marked.events) };
  if (seat !== state.seat && hasOpponents(state)) return state;
  if (state.phase === 'follower') return endTurn(terms, { ...state, extraTurn: null });
  return hasOpponents(state) ? passTurn(state) : scoreUnfinished(terms.rules, state);
}

function draw(terms: Terms, before: State, index: Index): Result<State> {
  if (!before.bag.some((pile) => pile.index === index)) {
    return refuse(
      terms.tileSet.has(index) ? `No tile ${index} is left.` : `There is no tile ${quote(index)}.`,
    );
  }
  const open = openPiles(terms, before.bag).map((pile) => pile.index);
  if (!open.includes(index)) return refuse(`Tile ${index} cannot be drawn before ${series(open)}.`);
  const state = { ...before, bag: takeFrom(before.bag, index) };
  const fits = state.graph.potentialLocationsForTile(index).length > 0;
  if (fits) return ok({ ...state, phase: 'tile', drawn: index });
  return ok(awaitDraw(terms, withEvent(state, { kind: 'discard', seat: state.seat, index })));
}

function layTile({ order, rules }: Terms, before: State, { x, y, rotation }: Place): Result<State> {
  const placement = { index: before.drawn!, x, y, rotation };
  const graph = unlessRefused(() => before.graph.insertTile(new PlacedTile(placement)));
  if (!graph.ok) return graph;
  const extraTurn =
    before.extraTurn ?? (earnsTurn(rules, graph.value, before.seat) ? 'earned' : null);
  const state = withEvent(
    { ...before, graph: graph.value, extraTurn, phase: 'follower', drawn: null },
    { kind: 'tile', seat: before.seat, ...placement },
  );
  return ok(order === 'score-first' ? scoreCompleted(state) : state);
}

function endTurn(terms: Terms, before: State): State {
  const state =
    terms.order === 'follower-first' ? takeGoods(terms.rules, scoreCompleted(before)) : before;
  const { seat, extraTurn, bag } = state;
  if (extraTurn !== 'earned' || bag.length === 0) return awaitDraw(terms, passTurn(state));
  return awaitDraw(
    terms,
    withEvent({ ...state, extraTurn: 'taking' }, { kind: 'extra-turn', seat }),
  );
}

function awaitDraw({ rules }: Terms, state: State): State {
  const goesOn = state.bag.length > 0 && hasOpponents(state);
  return goesOn ? { ...state, phase: 'draw' } : scoreUnfinished(rules, state);
}

function passTurn(state: State): State {
  return { ...state, seat: nextSeat(state), extraTurn: null };
}

function nextSeat({ seat, players }: State): Seat {
  const playing = [...players.keys()].filter((each) => !players[each]!.out);
  return playing.find((each) => each > seat) ?? playing[0]!;
}

function hasOpponents({ players }: State): boolean {
  return players.filter((player) => !player.out).length > 1;
}
