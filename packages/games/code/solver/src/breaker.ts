import type { Clue, Code, GuessingRules } from '@paddock/code-rules';
import { InputError, type Random } from '@paddock/engine';
import { newCheckpoint } from './checkpoint.ts';
import { OutOfTime, partOfTime } from './deadline.ts';
import { mirrorTest } from './exact/mirrors.ts';
import { FEWER_PARTS } from './measure.ts';
import { methodFor } from './method.ts';
import { bestSplitter } from './sampling/climb.ts';
import { sampleCodes, type CodeSample } from './sampling/code-sample.ts';
import { SolverJobs } from './solver-jobs.ts';
import { splitterFor } from './splitter-for.ts';
import { type CodeNumber, positionAfter, type SearchPosition, type Splitter } from './splitter.ts';
import { deadlineFor, type Strategy } from './strategy.ts';
import { pickBy } from './timed-ranking.ts';
import { boardCount } from './traits.ts';
import { growTree, isTrivial } from './tree.ts';
import { boardAfter, type Board, type Knowledge } from './weighted/candidates.ts';
import { chooseGuesses } from './weighted/choose.ts';
import { SolverPool } from './solver-pool.ts';

/** Gives a strategy's next guess. The clues must fit some secret. */
export interface Breaker {
  guess(knowledge: Knowledge): Promise<Code>;
}

export function breakerFor(
  rules: GuessingRules,
  strategy: Strategy,
  random: Random,
  thinkMs?: number,
): Breaker {
  const method = methodFor(
    rules,
    Array.from({ length: boardCount(rules) }, () => []),
    strategy,
  );
  if (method === 'weighing') return new WeighingBreaker(rules, strategy, random);
  if (method === 'sampling') return new SamplingBreaker(rules, strategy, random, thinkMs);
  return new ListingBreaker(splitterFor(rules, strategy), strategy, thinkMs);
}

export const NO_SECRET = 'No secret fits the replies.';

export class ListingBreaker implements Breaker {
  private readonly pool: SolverPool;

  constructor(
    private readonly splitter: Splitter,
    private readonly strategy: Strategy,
    private readonly thinkMs?: number,
  ) {
    this.pool = new SolverPool(new SolverJobs(splitter));
  }

  async guess([clues = []]: Knowledge): Promise<Code> {
    const { splitter, strategy, thinkMs } = this;
    const deadline = deadlineFor(strategy, thinkMs);
    return splitter.rules.space.at(await this.choose(positionAfter(splitter, clues), deadline));
  }

  /**
   * If `given` is `Infinity`, a searching strategy ranks every guess, then searches for its default
   * time.
   */
  async choose(position: SearchPosition, given: number): Promise<CodeNumber> {
    const { splitter, strategy, pool } = this;
    const { search } = strategy;
    if (position.secrets.length === 0) throw new InputError(NO_SECRET);
    if (isTrivial(position)) return position.secrets[0]!;
    const began = Date.now();
    const { guess, isExact } = pickBy(given, strategy, splitter, position);
    if (!search || !isExact) return guess;
    const deadline = given === Infinity ? began + search.thinkMs.guess : given;
    if (Date.now() > deadline) return guess;
    if (position.played.length === 0 && hasOneOpening(splitter, position)) return guess;

    const pickInTime = (each: SearchPosition): CodeNumber => {
      if (each === position) return guess;
      const picked = Date.now() <= deadline && pickBy(deadline, strategy, splitter, each);
      if (picked && picked.isExact) return picked.guess;
      throw new OutOfTime();
    };
    try {
      const first = growTree(splitter, position, pickInTime);
      const context = { splitter, pool, deadline, checkpoint: { ...newCheckpoint(), best: first } };
      return (await search.improve(context, position, async () => first)).tree!.guess;
    } catch (thrown) {
      if (thrown instanceof OutOfTime) return guess;
      throw thrown;
    }
  }
}

function hasOneOpening(splitter: Splitter, position: SearchPosition): boolean {
  const isMirrored = mirrorTest(splitter.rules, position.played);
  const ranked = splitter.rank(position, FEWER_PARTS, { keep: Infinity });
  return ranked.filter(({ guess }) => !isMirrored(guess)).length < 2;
}

export class SamplingBreaker implements Breaker {
  constructor(
    private readonly rules: GuessingRules,
    private readonly strategy: Strategy,
    private readonly random: Random,
    private readonly thinkMs?: number,
  ) {}

  async guess([clues = []]: Knowledge): Promise<Code> {
    const deadline = deadlineFor(this.strategy, this.thinkMs);
    // If the search finds no code, restart it with twice the budget: that beats letting it go on.
    for (let patience = 1; ; patience *= 2) {
      const found = sampleCodes(
        this.rules,
        clues,
        this.random,
        partOfTime(deadline, 0.6),
        patience,
      );
      if (found.count === 0) throw new InputError(NO_SECRET);
      if (found.sample.length > 0) return this.choose(clues, found, deadline);
    }
  }

  choose(clues: readonly Clue[], { sample }: CodeSample, deadline: number): Code {
    return this.strategy.measure
      ? bestSplitter(this.rules, clues, sample, this.random, deadline)
      : sample[0]!;
  }
}

/** A breaker is not told who made the secret, so it allows for any that a person could choose. */
class WeighingBreaker implements Breaker {
  constructor(
    private readonly rules: GuessingRules,
    private readonly strategy: Strategy,
    private readonly random: Random,
  ) {}

  async guess(knowledge: Knowledge): Promise<Code> {
    const { rules, strategy, random } = this;
    const boards = knowledge.map((clues) => this.findBoard(clues));
    return chooseGuesses({ rules, knowledge, boards, random }, strategy.measure, 1)[0]!;
  }

  private findBoard(clues: readonly Clue[]): Board {
    for (let patience = 1; ; patience *= 2) {
      const board = boardAfter(this.rules, clues, true, this.random, patience);
      if (board.count === 0) throw new InputError(NO_SECRET);
      if (board.candidates.length > 0) return board;
    }
  }
}
