import type { Board } from '../playout/board.ts';
import type { FastRandom } from '../playout/fast-random.ts';
import { Deals } from './deals.ts';
import { play, type Judge, type Turn } from './judge.ts';

/**
 * The weight of a turn's static evaluation in its mean, on the same scale as the deals' weights.
 */
const OPINION = 0.2;
/** In points. Added to each gap, so that two equally good turns do not take all the time. */
const INDIFFERENCE = 0.6;

export interface SearchedTurn extends Turn {
  /** How many deals it was tried against. */
  readonly visits: number;
}

interface Candidate {
  readonly turn: Turn;
  /** Grows with the turn's rank by static evaluation, so that worse turns are tried less. */
  readonly handicap: number;
  /** By number of deals tried: the mean lead so far. */
  readonly means: number[];
  weight: number;
}

/**
 * Monte Carlo search for a turn, by rollouts that are cut off after a few tiles and evaluated. All
 * turns are tried against the same deals in the same order, and two turns are compared only on the
 * deals that both have played.
 */
export class TurnSearch {
  private readonly candidates: readonly Candidate[];
  /** The best turn so far. No other has been tried against more deals. */
  private leader: Candidate;
  private readonly deals: Deals;
  private readonly board: Board;

  /**
   * @param start the position, which is left as it is
   * @param turns those to choose from: some or all of what the judge lists there
   */
  constructor(
    private readonly start: Board,
    turns: readonly Turn[],
    private readonly judge: Judge,
    rng: FastRandom,
  ) {
    this.board = start.clone();
    this.deals = new Deals(start, rng);
    this.candidates = turns
      .toSorted((a, b) => b.lead - a.lead)
      .map((turn, rank) => ({
        turn,
        handicap: Math.sqrt(1 + rank),
        means: [turn.lead],
        weight: OPINION,
      }));
    this.leader = this.candidates[0]!;
  }

  /**
   * @param hasMore is given the number of positions evaluated so far, including the turns
   * themselves
   */
  run(hasMore: (positions: number) => boolean): void {
    const before = this.judge.positions - this.candidates.length;
    while (hasMore(this.judge.positions - before)) {
      const challenger = this.nextChallenger();
      if (!challenger) return;
      const { leader } = this;
      if (challenger.means.length === leader.means.length) this.tryNextDeal(leader);
      this.tryNextDeal(challenger);
      if (challenger.means.length === leader.means.length && this.gapOf(challenger) < 0)
        this.leader = challenger;
    }
  }

  get best(): SearchedTurn {
    return this.resultOf(this.leader);
  }

  /** Every turn's result, in order of static evaluation. */
  get turns(): SearchedTurn[] {
    return this.candidates.map((candidate) => this.resultOf(candidate));
  }

  /**
   * The turn that is least surely worse than the leader; undefined if all the deals are used up.
   */
  private nextChallenger(): Candidate | undefined {
    let challenger: Candidate | undefined;
    let least = Infinity;
    for (const candidate of this.candidates) {
      if (candidate === this.leader || candidate.means.length > this.deals.count) continue;
      const gap = this.gapOf(candidate);
      if (gap < 0) return candidate;
      const margin = gap + INDIFFERENCE;
      const certainty = margin * margin * candidate.weight * candidate.handicap;
      if (certainty < least) {
        least = certainty;
        challenger = candidate;
      }
    }
    return challenger;
  }

  private gapOf({ means }: Candidate): number {
    return this.leader.means[means.length - 1]! - means.at(-1)!;
  }

  private tryNextDeal(candidate: Candidate): void {
    const { board, start, judge } = this;
    const { turn, means } = candidate;
    const { slots, weight } = this.deals.at(means.length - 1);
    board.copy(start);
    play(board, turn);
    judge.playOn(board, slots);
    const lead = judge.leadOf(board, start.players.seat);
    candidate.weight += weight;
    const mean = means.at(-1)!;
    // With one tile left the rollout is exact, so it replaces the static evaluation.
    means.push(start.bag.size === 1 ? lead : mean + ((lead - mean) * weight) / candidate.weight);
  }

  private resultOf(candidate: Candidate): SearchedTurn {
    const lead = this.leader.means.at(-1)! - this.gapOf(candidate);
    return { ...candidate.turn, lead, visits: candidate.means.length - 1 };
  }
}
