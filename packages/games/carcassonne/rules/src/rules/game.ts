import type { Game, Next, Result, Seat } from '@paddock/engine';
import { FOLLOWERS, type FullGraph } from '../interfaces/index.ts';
import { renderView } from '../picture/text.ts';
import { applyMove, eject } from './apply.ts';
import { graphAfter } from './history.ts';
import { formatMove, parseMove, type CarcassonneMove } from './move.ts';
import { ranksOf } from './scoring.ts';
import { openPiles, startState, type CarcassonneState, type Terms } from './state.ts';
import { legalMoves, viewOf, type CarcassonneView } from './view.ts';

/** Carcassonne in either order of play, over any graph. */
export class CarcassonneGame implements Game<CarcassonneState, CarcassonneMove, CarcassonneView> {
  readonly seats: readonly string[];
  readonly start: CarcassonneState;

  constructor(readonly terms: Terms) {
    this.seats = FOLLOWERS.slice(0, terms.players);
    this.start = startState(terms);
  }

  next({ phase, seat, bag, players }: CarcassonneState): Next<CarcassonneMove> {
    if (phase === 'over') return { kind: 'over', ranks: ranksOf(players) };
    if (phase !== 'draw') return { kind: 'seat', seat };
    const draws = openPiles(this.terms, bag).map(({ index, count }) => ({
      move: { kind: 'draw', index } as const,
      weight: count,
    }));
    return { kind: 'chance', draws };
  }

  apply(state: CarcassonneState, move: CarcassonneMove): Result<CarcassonneState> {
    return applyMove(this.terms, state, move);
  }

  scores(state: CarcassonneState): readonly number[] {
    return state.players.map((player) => player.score);
  }

  view(state: CarcassonneState): CarcassonneView {
    return viewOf(this.terms, state);
  }

  /** The board of a view, for a role to try moves on. It shares nothing with the game's own. */
  graph(view: CarcassonneView): FullGraph {
    return graphAfter(this.terms.startGraph(), view.events);
  }

  /** Nothing is hidden, so a role can play on from a view by the rules themselves. */
  stateOf(view: CarcassonneView): CarcassonneState {
    const { phase, seat, extraTurn, drawn, bag, players, events } = view;
    return { graph: this.graph(view), phase, seat, extraTurn, drawn, bag, players, events };
  }

  legalMoves(view: CarcassonneView): Iterable<CarcassonneMove> {
    return legalMoves(view);
  }

  parse(text: string): Result<CarcassonneMove> {
    return parseMove(text);
  }

  format(move: CarcassonneMove): string {
    return formatMove(move);
  }

  render(view: CarcassonneView): string {
    return renderView(this.terms, view);
  }

  eject(state: CarcassonneState, seat: Seat): CarcassonneState {
    return eject(this.terms, state, seat);
  }
}
