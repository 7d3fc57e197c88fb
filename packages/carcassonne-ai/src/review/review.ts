import type {
  CarcassonneGame,
  CarcassonneState as State,
  CarcassonneView,
} from '@paddock/carcassonne';
import { InputError, orThrow, seededRandom, type Seat } from '@paddock/engine';
import { whyNoPlayouts } from '../playout/limits.ts';
import { Estimator } from './estimator.ts';
import { clearGain, mean } from './samples.ts';
import { turnsOf, type Turn } from './turns.ts';

/** The default for a game of so many tiles, with which it takes some seconds. */
const USUAL = { playouts: 1000, tiles: 71 };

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
  /** For each turn's search, and as many again for each turn that is weighed. */
  readonly playouts?: number | undefined;
  /** From 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** Weighs each turn of a record against the computer's own choice, alike on every run. */
export function reviewTurns(
  game: CarcassonneGame,
  moves: readonly string[],
  { playouts = defaultPlayouts(game), onProgress }: ReviewSettings = {},
): ReviewedTurn[] {
  const objection = whyNoPlayouts(game.terms);
  if (objection) throw new InputError(`There is no review. ${objection}`);
  const reviewer = new Reviewer(game, playouts);
  const turns = turnsOf(game, moves);
  // A turn takes as long as the game has still to run.
  const work = turns.map(({ before }) => 1 + tilesIn(before));
  const total = work.reduce((sum, each) => sum + each, 0);
  let done = 0;
  return turns.map((turn, at) => {
    const reviewed = reviewer.review(turn, `turn ${at}`);
    onProgress?.((done += work[at]!) / total);
    return reviewed;
  });
}

/** A longer game has both more turns and longer playouts, so it gets fewer. */
function defaultPlayouts({ start }: CarcassonneGame): number {
  return Math.ceil(USUAL.playouts * Math.min(1, USUAL.tiles / tilesIn(start)) ** 2);
}

function tilesIn({ bag }: State): number {
  return bag.reduce((sum, { count }) => sum + count, 0);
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
    const cost = toTenths(clearGain(own[seat]!, other[seat]!));
    const leads = own.map((samples) => (samples.length > 0 ? toTenths(mean(samples)) : null));
    return { seat, before: view, played, best: cost > 0 ? rival : played, cost, leads };
  }

  private leadsAfter(before: State, moves: readonly string[], seed: string): number[][] {
    const { game } = this;
    const after = moves.reduce(
      (state, text) => orThrow(game.apply(state, orThrow(game.parse(text), Error)), Error),
      before,
    );
    if (after.phase === 'over') return finalLeads(after);
    return this.estimator.sampleLeads(game.view(after), this.playouts, seededRandom(seed));
  }
}

/** The one way that a finished game can end. */
function finalLeads({ players }: State): number[][] {
  const scores = players.map(({ score, out }) => (out ? -Infinity : score));
  return players.map(({ score, out }, seat) =>
    out ? [] : [score - Math.max(...scores.toSpliced(seat, 1))],
  );
}

function toTenths(points: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(10 * points) / 10 + 0;
}
