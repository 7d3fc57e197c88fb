import type {
  CarcassonneGame,
  CarcassonneState as State,
  CarcassonneView,
} from '@paddock/carcassonne-rules';
import { InputError, orThrow, seededRandom, type Seat } from '@paddock/engine';
import { whyNoPlayouts } from '../playout/limits.ts';
import { Estimator } from './estimator.ts';
import { turnsOf, type Turn } from './turns.ts';

const USUAL_PLAYOUTS = 1000;
/** In points. The evaluation is not fine enough to call less a mistake. */
const LEAST_COST = 1;

export interface ReviewedTurn {
  readonly seat: Seat;
  /** With the tile drawn, and still to be laid. */
  readonly before: CarcassonneView;
  /** The tile's move, and the figure's. */
  readonly played: readonly string[];
  /** What was played, unless another turn is clearly better. */
  readonly best: readonly string[];
  /** The points of expected final lead that were given away. */
  readonly cost: number;
  /** Each seat's expected final lead afterwards; `null` for one that is out. */
  readonly leads: readonly (number | null)[];
}

export interface ReviewSettings {
  /**
   * The positions to evaluate in each turn's search, and again in estimating each turn's outcome.
   */
  readonly playouts?: number | undefined;
  /** From 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/**
 * Compares each turn of a record with the computer's own choice. The result is the same on every
 * run.
 */
export function reviewTurns(
  game: CarcassonneGame,
  moves: readonly string[],
  { playouts = USUAL_PLAYOUTS, onProgress }: ReviewSettings = {},
): ReviewedTurn[] {
  const objection = whyNoPlayouts(game.terms);
  if (objection) throw new InputError(`There is no review. ${objection}`);
  const reviewer = new Reviewer(game, playouts);
  const turns = turnsOf(game, moves);
  return turns.map((turn, at) => {
    const reviewed = reviewer.review(turn, `turn ${at}`);
    onProgress?.((at + 1) / turns.length);
    return reviewed;
  });
}

class Reviewer {
  private readonly estimator: Estimator;

  constructor(
    private readonly game: CarcassonneGame,
    private readonly playouts: number,
  ) {
    this.estimator = new Estimator(game.terms);
  }

  /**
   * The search only proposes an alternative turn. Its own value for that turn is the highest of
   * many noisy estimates, and so is biased upwards. Both turns are therefore estimated afresh, with
   * the same effort and the same seed.
   */
  review({ before, played }: Turn, seed: string): ReviewedTurn {
    const { game } = this;
    const { seat } = before;
    const view = game.view(before);
    const rival = this.estimator
      .bestTurn(view, this.playouts, seededRandom(`search ${seed}`))
      .map((move) => game.format(move));
    const own = this.leadsAfter(before, played, seed);
    const other = rival.join() === played.join() ? own : this.leadsAfter(before, rival, seed);
    const gain = other[seat]! - own[seat]!;
    const cost = gain < LEAST_COST ? 0 : toTenths(gain);
    const leads = own.map((lead) => (lead === null ? null : toTenths(lead)));
    return { seat, before: view, played, best: cost > 0 ? rival : played, cost, leads };
  }

  private leadsAfter(before: State, moves: readonly string[], seed: string): (number | null)[] {
    const { game } = this;
    const after = moves.reduce(
      (state, text) => orThrow(game.apply(state, orThrow(game.parse(text), Error)), Error),
      before,
    );
    if (after.phase === 'over') return finalLeads(after);
    return this.estimator.expectedLeads(game.view(after), this.playouts, seededRandom(seed));
  }
}

/** Each seat's exact lead in a finished game; `null` for a seat that is out. */
function finalLeads({ players }: State): (number | null)[] {
  const scores = players.map(({ score, out }) => (out ? -Infinity : score));
  return players.map(({ score, out }, seat) =>
    out ? null : score - Math.max(...scores.toSpliced(seat, 1)),
  );
}

function toTenths(points: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(10 * points) / 10 + 0;
}
