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
  /** For each turn's search, and as many again for each turn that is weighed. They count positions, as the computer's do. */
  readonly playouts?: number | undefined;
  /** From 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** Weighs each turn of a record against the computer's own choice, alike on every run. */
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
   * The search only names a rival. Its own figure for that is the highest of many noisy ones, and
   * so too high; both turns are therefore weighed afresh, with the same effort and the same seed.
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

/** The one way that a finished game can end. */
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
