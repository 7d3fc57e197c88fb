import type { CarcassonneGame } from '@paddock/carcassonne-rules';
import type { Holdings } from '../src/evaluation/holdings.ts';
import type { Holding } from '../src/evaluation/network.ts';
import type { Board } from '../src/playout/board.ts';
import type { FastRandom } from '../src/playout/fast-random.ts';
import { Translation } from '../src/playout/translation.ts';
import { bestOf, Judge, play } from '../src/search/judge.ts';

/** One turn in this many is played at random, so that the networks also see what bad turns leave. */
const SLIP_EVERY = 25;

/** A position, as the networks see it. */
export interface TrainingSample {
  readonly scores: readonly number[];
  readonly holdings: readonly Holding[];
  /** Whether a random turn led here. If so, it is no training target for the position before. */
  readonly isSlip: boolean;
}

/** Games of one kind, in which every seat takes the turn that the weights like best. */
export class SelfPlay {
  private readonly start: Board;
  private readonly board: Board;
  private readonly judge: Judge;

  /** @param weights are read afresh at each turn */
  constructor(game: CarcassonneGame, weights: Float64Array) {
    this.start = new Translation(game.terms).boardOf(game.view(game.start));
    this.board = this.start.clone();
    this.judge = new Judge(this.start, weights);
  }

  /** The position after each turn. The last has the final scores, and no holdings. */
  play(rng: FastRandom): TrainingSample[] {
    const { board, judge } = this;
    const { holdings } = judge.evaluation;
    const positions: TrainingSample[] = [];
    board.copy(this.start);
    while (board.bag.size > 0) {
      board.draw(board.bag.anySlot(rng));
      const turns = judge.turnsOn(board);
      if (turns.length === 0) continue;
      const isSlip = board.bag.size > 0 && rng.below(SLIP_EVERY) === 0;
      play(board, isSlip ? turns[rng.below(turns.length)]! : bestOf(turns));
      holdings.describe(board);
      if (board.bag.size > 0) positions.push(snapshot(holdings, isSlip));
    }
    return [...positions, { scores: [...holdings.scores], holdings: [], isSlip: false }];
  }
}

function snapshot({ scores, list, count }: Holdings, isSlip: boolean): TrainingSample {
  const holdings = list
    .slice(0, count)
    .map((each) => ({ ...each, facts: each.facts.slice(), stakes: each.stakes.slice() }));
  return { scores: [...scores], holdings, isSlip };
}
