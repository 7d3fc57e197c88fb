import {
  awardsFor,
  finalScores,
  tilesLeft,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneState as State,
  type CarcassonneView,
} from '@paddock/carcassonne-rules';
import { orThrow, type Agent, type Seat, type Seating } from '@paddock/engine';
import { budgetFor } from './budget.ts';

/** How many of the best turns are tested against replies, and how many places each reply tries. */
const SHORTLIST = 3;
const REPLY_PLACES = 4;
/** Trying a reply to each turn of the shortlist uses up this many playouts of a budget. */
const PLAYOUTS_A_ROUND = 600;
const PLAYOUTS = { easy: 50, normal: 3000, hard: 60_000 };
/** The points that an unfinished region with a follower is expected to gain. */
const GROWTH = { road: 1, castle: 3, abbey: 3, field: 2 };
/** A hand of n followers is worth this × √n. */
const HAND = 8;
/** `GROWTH` and `HAND` fade to nothing over this many of a player's last turns. */
const FADING_TURNS = 12;

interface Turn {
  /** The turn's first move. */
  readonly move: CarcassonneMove;
  readonly after: State;
  readonly outlook: number;
}

/**
 * The fallback player, for a game whose rules the playout board cannot reproduce. It uses the real
 * rules, which are far too slow for playouts. So it evaluates each of its turns, and tries sampled
 * replies to the best few.
 */
export class GraphSearcher implements Agent<CarcassonneMove, CarcassonneView> {
  private readonly game: CarcassonneGame;

  constructor(private readonly seating: Seating<CarcassonneGame>) {
    this.game = seating.game;
  }

  move(view: CarcassonneView): CarcassonneMove {
    const hasMore = budgetFor(this.seating, PLAYOUTS);
    const turns = this.turnsFrom(this.game.stateOf(view), Infinity).slice(0, SHORTLIST);
    if (turns.length === 1 || view.bag.length === 0) return turns[0]!.move;
    const totals = turns.map(({ outlook }) => outlook);
    for (let round = 1; hasMore(round * PLAYOUTS_A_ROUND - 1); round++) {
      // Use the same draw for every turn, to keep luck out of the comparison.
      const draw = this.anyDraw(turns[0]!.after);
      for (const [at, { after }] of turns.entries()) {
        totals[at]! += this.outlook(this.afterReply(after, draw), view.seat);
      }
    }
    return turns[totals.indexOf(Math.max(...totals))]!.move;
  }

  /**
   * Tries up to `places` random places, each with its best follower. Returns the turns, the best
   * first.
   */
  private turnsFrom(state: State, places: number): Turn[] {
    const { game } = this;
    const view = game.view(state);
    if (view.phase === 'follower') return [this.bestEnding(state, view)];
    const moves = [...game.legalMoves(view)];
    const turns: Turn[] = [];
    while (moves.length > 0 && turns.length < places) {
      const [place] = moves.splice(this.seating.random.below(moves.length), 1) as [CarcassonneMove];
      const laid = this.after(state, place);
      const ending = this.bestEnding(laid, game.view(laid));
      turns.push({ ...ending, move: place });
    }
    return turns.toSorted((a, b) => b.outlook - a.outlook);
  }

  private bestEnding(state: State, view: CarcassonneView): Turn {
    // Try only the two best claims: the score-first order offers too many, on every tile.
    const claims = view.claims
      .toSorted((a, b) => b.worth + GROWTH[b.feature] - a.worth - GROWTH[a.feature])
      .slice(0, 2)
      .map((claim) => ({ ...claim, spots: claim.spots.slice(0, 1) }));
    return [...this.game.legalMoves({ ...view, claims })]
      .map((move): Turn => {
        const after = this.after(state, move);
        return { move, after, outlook: this.outlook(after, state.seat) };
      })
      .reduce((best, turn) => (turn.outlook > best.outlook ? turn : best));
  }

  private anyDraw(state: State): CarcassonneMove {
    const next = this.game.next(state);
    const draws = next.kind === 'chance' ? next.draws : [];
    return this.seating.random.pick(
      draws.flatMap(({ move, weight }) => Array<CarcassonneMove>(weight).fill(move)),
    );
  }

  private afterReply(state: State, draw: CarcassonneMove): State {
    const drawn = this.after(state, draw);
    return drawn.phase === 'tile' ? this.turnsFrom(drawn, REPLY_PLACES)[0]!.after : drawn;
  }

  /** A guess at a seat's final lead over the best of the others. */
  private outlook({ phase, graph, players, bag }: State, seat: Seat): number {
    const isOver = phase === 'over';
    const owed = isOver ? [] : graph.regions().filter(({ complete }) => !complete);
    const turnsLeft = tilesLeft({ bag }) / players.length;
    const future = Math.min(1, turnsLeft / FADING_TURNS);
    const scores = isOver
      ? players.map(({ score }) => score)
      : finalScores(this.game.terms.rules, players, owed);
    const totals = players.map(({ supply, out }, each) =>
      out ? -Infinity : scores[each]! + future * HAND * Math.sqrt(supply),
    );
    for (const { winners, region } of awardsFor(owed, players.length)) {
      for (const winner of winners) totals[winner]! += future * GROWTH[region!.feature];
    }
    return totals[seat]! - Math.max(...totals.toSpliced(seat, 1));
  }

  private after(state: State, move: CarcassonneMove): State {
    return orThrow(this.game.apply(state, move), Error);
  }
}
