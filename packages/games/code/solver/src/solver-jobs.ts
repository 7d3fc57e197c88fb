import { bestTree, type Proof } from './exact/best-tree.ts';
import type { Prover, Question } from './exact/prover.ts';
import { canProveParts } from './limits.ts';
import { Lookahead } from './lookahead/lookahead.ts';
import { proverFor } from './splitter-for.ts';
import type { CodeNumber, SearchPosition, Splitter } from './splitter.ts';
import { findStrategy } from './strategies.ts';
import { measureOn, type Strategy } from './strategy.ts';
import { growAtOnce, pickBy } from './timed-ranking.ts';
import { growTree, type Tree } from './tree.ts';

/** The memory for transposition tables, divided among the threads of one search. */
const MEMO_BYTES = 800e6;

/** The jobs that one thread can do. All that goes in and out is plain data. */
export class SolverJobs {
  /** A long job awaits this now and then, and ends early if it gives true. */
  pause: () => Promise<boolean> = async () => false;
  private started: Prover | undefined;

  constructor(
    private readonly splitter: Splitter,
    private readonly threads: number = 1,
    /** A plugin's strategy, which no id can find. */
    private readonly custom?: Strategy,
  ) {}

  private get prover(): Prover {
    return (this.started ??= proverFor(this.splitter, MEMO_BYTES / this.threads));
  }

  /** The strategy's guess, or undefined if the deadline has passed. */
  pick(strategy: string, position: SearchPosition, deadline: number): CodeNumber | undefined {
    if (Date.now() > deadline) return undefined;
    return pickBy(deadline, this.custom ?? findStrategy(strategy), this.splitter, position).guess;
  }

  grow(strategy: string, position: SearchPosition, deadline: number): Tree {
    const { splitter } = this;
    const measure = splitter.grow && measureOn(findStrategy(strategy), splitter);
    return (
      (measure && growAtOnce(splitter, position, measure, deadline)) ??
      growTree(splitter, position, (each) => this.pick(strategy, each, deadline))
    );
  }

  widen(
    position: SearchPosition,
    known: Tree | undefined,
    width: number,
    deadline: number,
  ): Promise<Tree> {
    const prover = canProveParts(this.splitter.rules) ? (): Prover => this.prover : undefined;
    return new Lookahead(this.splitter, deadline, { prover, pause: this.pause }).widen(
      position,
      known,
      width,
    );
  }

  floor(position: SearchPosition, depth: number): number {
    return this.prover.floor(position, depth);
  }

  prove(position: SearchPosition, question: Partial<Question>): Proof {
    return bestTree(this.splitter, this.prover, position, question);
  }
}
