import type { Code, Puzzle } from '@paddock/code-games';
import type { Proof } from './exact/best-tree.ts';
import { keepLegal } from './legal.ts';
import { MOST_LISTED, pathOf } from './limits.ts';
import { UNCERTAINTY } from './measure.ts';
import { methodFor } from './method.ts';
import { objectionTo } from './objection.ts';
import { SolverJobs } from './solver-jobs.ts';
import { splitterFor } from './splitter-for.ts';
import { positionAfter, type Position, type Splitter } from './splitter.ts';
import { findStrategy } from './strategies.ts';
import { openBoards, type Knowledge } from './weighted/candidates.ts';
import { cheapest, type Situation } from './weighted/choose.ts';
import { FewestGuesses } from './weighted/fewest-guesses.ts';
import { guessesToJudge } from './weighted/guesses.ts';
import { judgeBest } from './weighted/rank.ts';

interface Optimum {
  readonly guess: Code;
  readonly givenAway: number;
}

/** Optimal play is worked out from this many secrets down, for as long as the time lasts. */
const MOST_SECRETS_PROVED = { kernel: 1300, marks: 2500, rules: 300, plain: 60 };
const PROVING_MS = 10_000;

/** Finds the guesses that a review sets beside those that were played. */
export class Coach {
  private readonly deadline = Date.now() + PROVING_MS;
  private readonly splitter: Splitter | undefined;
  private readonly jobs: SolverJobs | undefined;

  constructor(puzzle: Puzzle, knowledge: Knowledge) {
    if (methodFor(puzzle, knowledge) !== 'listing') return;
    this.splitter = splitterFor(puzzle);
    if (!objectionTo(puzzle, findStrategy('optimal'))) this.jobs = new SolverJobs(this.splitter);
  }

  /** The guess that tells most. */
  sharpest({ puzzle, knowledge, boards, random }: Situation): Code {
    const { splitter } = this;
    const clues = knowledge[0]!;
    if (splitter) {
      const [best] = splitter.rank(positionAfter(splitter, clues), UNCERTAINTY, { keep: 1 });
      return puzzle.space.at(best!.guess);
    }
    const open = openBoards(boards);
    const guesses = guessesToJudge(puzzle, clues, open, random);
    const judged = judgeBest(puzzle.feedback, open, guesses, UNCERTAINTY);
    return cheapest(judged.map((each) => ({ ...each, cost: each.bitsLeft }))).guess;
  }

  /** Nothing, if too many codes are left or the time has run out. */
  againstOptimal({ puzzle, knowledge, boards }: Situation, guess: Code): Optimum | undefined {
    const { splitter, jobs } = this;
    const clues = knowledge[0]!;
    if (splitter && jobs)
      return this.byProof(splitter, jobs, positionAfter(splitter, clues), guess);
    const open = openBoards(boards);
    if (!FewestGuesses.takes(puzzle, open) || puzzle.space.size > MOST_LISTED) return undefined;
    const legal = keepLegal(puzzle, clues, puzzle.space.codes());
    return new FewestGuesses(puzzle, open, this.deadline).compare(legal, guess);
  }

  private byProof(
    splitter: Splitter,
    jobs: SolverJobs,
    position: Position,
    guess: Code,
  ): Optimum | undefined {
    const { puzzle } = splitter;
    if (position.secrets.length > MOST_SECRETS_PROVED[pathOf(puzzle)]) return undefined;
    const prove = (each: Position): Proof => jobs.prove(each, { deadline: this.deadline });
    const best = prove(position);
    if (typeof best !== 'object') return undefined;
    let total = position.secrets.length;
    for (const part of splitter.split(position, puzzle.space.numberOf(guess))) {
      const proof = prove(part);
      if (typeof proof !== 'object') return undefined;
      total += proof.total;
    }
    return {
      guess: total === best.total ? guess : puzzle.space.at(best.guess),
      givenAway: (total - best.total) / best.secrets,
    };
  }
}
