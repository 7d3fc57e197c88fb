import type { InjectionToken } from '@paddock/engine/injection';
import { RemoteWorker, type WorkerStarter } from './remote-worker.ts';

export interface WorkerLender {
  /** Gives a worker to one piece of work. Aborting the signal ends it, and the answer rejects. */
  lend<T>(signal: AbortSignal | undefined, work: (worker: RemoteWorker) => Promise<T>): Promise<T>;
}

export const WORKER_LENDER: InjectionToken<WorkerLender> = Symbol('worker lender');

/** Starting a worker takes longer than many a job, so they are used again. */
export class SpareWorkers implements WorkerLender {
  private readonly spares: RemoteWorker[] = [];

  constructor(
    private readonly start: WorkerStarter,
    private readonly most: number = Infinity,
  ) {}

  async lend<T>(
    signal: AbortSignal | undefined,
    work: (worker: RemoteWorker) => Promise<T>,
  ): Promise<T> {
    signal?.throwIfAborted();
    const worker = this.take();
    const done = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener('abort', reject, done);
        work(worker).then(resolve, reject);
      });
    } finally {
      done.abort();
      this.giveBack(worker);
    }
  }

  take(): RemoteWorker {
    const spare = this.spares.pop();
    return spare?.isIdle ? spare : new RemoteWorker(this.start);
  }

  /** One that is still at work is ended, which is the only way to stop a search. */
  giveBack(worker: RemoteWorker): void {
    if (worker.isIdle && this.spares.length < this.most) this.spares.push(worker);
    else void worker.end();
  }
}
