import type { Clue, Code, Puzzle } from '@paddock/code-games';
import { InputError, type Random } from '@paddock/engine';
import { WorkerPool } from './worker-pool.ts';
import { openingsAt } from './exact/prove.ts';
import { buildTree } from './build-tree.ts';
import { isSampled } from './limits.ts';
import { splitterFor } from './splitter-for.ts';
import { bestSplitter } from './sampling/climb.ts';
import { sampleCodes, type CodeSample } from './sampling/code-sample.ts';
import { type CodeNumber, positionAfter, type Position, type Splitter } from './splitter.ts';
import { pickGuess, type Strategy } from './strategy.ts';
import { isTrivial } from './tree.ts';
import { SolverJobs } from './solver-jobs.ts';

/** Gives a strategy's next guess. The clues must fit some secret. */
export interface Breaker {
  guess(clues: readonly Clue[]): Promise<Code>;
}

export function breakerFor(
  puzzle: Puzzle,
  strategy: Strategy,
  random: Random,
  thinkMs?: number,
): Breaker {
  if (isSampled(puzzle)) return new SamplingBreaker(puzzle, strategy, random);
  return new ListingBreaker(splitterFor(puzzle), strategy, thinkMs);
}

export const NO_SECRET = 'No secret fits the replies.';

export class ListingBreaker implements Breaker {
  private readonly pool: WorkerPool;

  constructor(
    private readonly splitter: Splitter,
    private readonly strategy: Strategy,
    private readonly thinkMs?: number,
  ) {
    this.pool = new WorkerPool(new SolverJobs(splitter));
  }

  async guess(clues: readonly Clue[]): Promise<Code> {
    const { splitter } = this;
    return splitter.puzzle.space.at(await this.choose(positionAfter(splitter, clues)));
  }

  async choose(position: Position): Promise<CodeNumber> {
    const { splitter, strategy, pool } = this;
    if (position.secrets.length === 0) throw new InputError(NO_SECRET);
    if (isTrivial(position)) return position.secrets[0]!;
    const hasChoice = (): boolean =>
      position.played.length > 0 || openingsAt(splitter, position).length > 1;
    if (!strategy.search || !hasChoice()) return pickGuess(strategy, splitter, position);
    const deadline = Date.now() + (this.thinkMs ?? strategy.search.thinkMs.guess);
    const { tree } = await buildTree(strategy, { splitter, pool, deadline }, position);
    return tree!.guess;
  }
}

export class SamplingBreaker implements Breaker {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly strategy: Strategy,
    private readonly random: Random,
  ) {}

  async guess(clues: readonly Clue[]): Promise<Code> {
    // A search that is stuck does better to start afresh than to go on.
    for (let patience = 1; ; patience *= 2) {
      const found = sampleCodes(this.puzzle, clues, this.random, patience);
      if (found.count === 0) throw new InputError(NO_SECRET);
      if (found.sample.length > 0) return this.choose(clues, found);
    }
  }

  choose(clues: readonly Clue[], { sample }: CodeSample): Code {
    return this.strategy.measure
      ? bestSplitter(this.puzzle, clues, sample, this.random)
      : sample[0]!;
  }
}
