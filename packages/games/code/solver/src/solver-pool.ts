import type { Awaitable } from '@paddock/engine';
import type { Proof } from './exact/best-tree.ts';
import type { Question } from './exact/prover.ts';
import type { CodeNumber, SearchPosition } from './splitter.ts';
import type { Tree } from './tree.ts';

/** Does the jobs of `SolverJobs`, on this thread or another. */
export type SolverWorker = {
  pick(
    strategy: string,
    position: SearchPosition,
    deadline: number,
  ): Awaitable<CodeNumber | undefined>;
  grow(strategy: string, position: SearchPosition, deadline: number): Awaitable<Tree>;
  widen(
    position: SearchPosition,
    known: Tree | undefined,
    width: number,
    deadline: number,
  ): Awaitable<Tree>;
  floor(position: SearchPosition, depth: number): Awaitable<number>;
  prove(position: SearchPosition, question: Partial<Question>): Awaitable<Proof>;
};

/** Gives each job, in the order asked, to the next worker that is free. */
export class SolverPool {
  isStopped: boolean = false;
  /** How many jobs it can do at once, when all its workers have joined. */
  threads: number = 1;
  private readonly abandonable = new Set<(nothing: undefined) => void>();
  private readonly idle: SolverWorker[] = [];
  private readonly waiting: ((worker: SolverWorker) => void)[] = [];

  constructor(...workers: readonly SolverWorker[]) {
    this.idle.push(...workers);
  }

  /** A worker may be added late. Adding one twice keeps a second job queued for it. */
  add(worker: SolverWorker): void {
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
  }

  private async run<T>(job: (worker: SolverWorker) => Awaitable<T>): Promise<T> {
    const worker =
      this.idle.shift() ?? (await new Promise<SolverWorker>((take) => this.waiting.push(take)));
    try {
      return await job(worker);
    } finally {
      this.add(worker);
    }
  }

  /** Resolves to undefined as soon as the pool is stopped, without waiting for the job. */
  runUnlessStopped<T>(job: (worker: SolverWorker) => Awaitable<T>): Promise<T | undefined> {
    if (this.isStopped) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      this.abandonable.add(resolve);
      this.run((worker) => (this.isStopped ? undefined : job(worker)))
        .finally(() => this.abandonable.delete(resolve))
        .then(resolve, reject);
    });
  }

  /** Works on the items in order, as many at once as there are threads, until one fails. */
  async inTurn<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
    const left = items.toReversed();
    const lane = async (): Promise<void> => {
      try {
        while (left.length > 0) await work(left.pop()!);
      } finally {
        left.length = 0;
      }
    };
    const lanes = Array.from({ length: this.threads }, lane);
    // Let every lane finish before a failure is thrown.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  /** Abandons all jobs, so that a search returns the best tree that it has. */
  stop(): void {
    this.isStopped = true;
    for (const abandon of this.abandonable) abandon(undefined);
  }
}
