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

  /** Like `run`, but it gives nothing as soon as `signal` is aborted, without waiting for the job. */
  runUnless<T>(
    signal: AbortSignal | undefined,
    job: (hand: Hand) => Awaitable<T>,
  ): Promise<T | undefined> {
    if (signal?.aborted) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(undefined);
      signal?.addEventListener('abort', giveUp);
      this.run((hand) => (signal?.aborted ? undefined : job(hand)))
        .finally(() => signal?.removeEventListener('abort', giveUp))
        .then(resolve, reject);
    });
  }
}
