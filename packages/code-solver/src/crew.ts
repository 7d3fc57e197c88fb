import type { Awaitable } from '@paddock/engine';
import type { Workbench } from './workbench.ts';

/** A workbench, on this thread or another. */
export type Hand = {
  readonly [Job in keyof Workbench]: (
    ...terms: Parameters<Workbench[Job]>
  ) => Awaitable<Awaited<ReturnType<Workbench[Job]>>>;
};

/** Gives each job, in the order asked, to the next hand that is free. */
export class Crew {
  isStopped: boolean = false;
  private readonly abandonable = new Set<(nothing: undefined) => void>();
  private readonly idle: Hand[] = [];
  private readonly waiting: ((hand: Hand) => void)[] = [];

  constructor(...hands: readonly Hand[]) {
    this.idle.push(...hands);
  }

  /** A hand may join late, and may join more than once so that it always has a job in waiting. */
  enlist(hand: Hand): void {
    const next = this.waiting.shift();
    if (next) next(hand);
    else this.idle.push(hand);
  }

  async run<T>(job: (hand: Hand) => Awaitable<T>): Promise<T> {
    const hand = this.idle.shift() ?? (await new Promise<Hand>((take) => this.waiting.push(take)));
    try {
      return await job(hand);
    } finally {
      this.enlist(hand);
    }
  }

  /** Like `run`, but once the crew is stopped it gives nothing, without waiting for the job. */
  runUnlessStopped<T>(job: (hand: Hand) => Awaitable<T>): Promise<T | undefined> {
    if (this.isStopped) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      this.abandonable.add(resolve);
      this.run((hand) => (this.isStopped ? undefined : job(hand)))
        .finally(() => this.abandonable.delete(resolve))
        .then(resolve, reject);
    });
  }

  /** Makes a search give the best that it has. */
  stop(): void {
    this.isStopped = true;
    for (const abandon of this.abandonable) abandon(undefined);
  }
}
