import { ExactSearch, type Limits, type Proof } from './exact/exact-search.ts';
import { Lookahead } from './lookahead/lookahead.ts';
import type { CodeNumber, Position, Splitter } from './splitter.ts';
import { findStrategy } from './strategies.ts';
import type { Strategy } from './strategy.ts';
import { pickBy } from './timed-ranking.ts';
import { growTree, type Tree } from './tree.ts';

/** What all the threads of one search may fill with findings, between them. */
const MEMO_BYTES = 800e6;

/** The jobs that one thread can do. All that goes in and out is plain data. */
export class SolverJobs {
  private readonly exact: ExactSearch;

  constructor(
    private readonly splitter: Splitter,
    threads: number = 1,
    /** A plugin's strategy, which no id can find. */
    private readonly custom?: Strategy,
  ) {
    this.exact = new ExactSearch(splitter, MEMO_BYTES / threads);
  }

  /** Past the deadline there is none. */
  pick(strategy: string, position: Position, deadline: number): CodeNumber | undefined {
    if (Date.now() > deadline) return undefined;
    return pickBy(deadline, this.custom ?? findStrategy(strategy), this.splitter, position).guess;
  }

  grow(strategy: string, position: Position, deadline: number): Tree {
    return growTree(this.splitter, position, (each) => this.pick(strategy, each, deadline));
  }

  widen(
    position: Position,
    known: Tree | undefined,
    width: number,
    deadline: number,
  ): Promise<Tree> {
    return new Lookahead(this.splitter, deadline).widen(position, known, width);
  }

  floor(position: Position, depth: number): number {
    return this.exact.floor(position, depth);
  }

  prove(position: Position, limits: Limits): Proof {
    return this.exact.search(position, limits);
  }
}
