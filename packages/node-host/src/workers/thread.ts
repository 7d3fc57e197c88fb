import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import { endpointOf } from './channel.ts';
import type { WorkerData } from './inside-thread.ts';
import type { Jobs } from './worker.ts';

/** The build puts every module in one folder. */
const WORKER = new URL('worker.js', import.meta.url);

/** A worker thread with the same plugins as this one. */
export class Thread<J = Jobs> {
  private readonly worker: Worker;
  private readonly jobs: Remote<J>;
  private readonly unanswered = new Set<(error: unknown) => void>();
  private woken: Promise<void> | undefined;
  private failure: unknown;
  private isEnded = false;

  constructor(workerData: WorkerData, module: URL = WORKER) {
    this.worker = new Worker(module, { workerData });
    this.jobs = wrap<J>(endpointOf(this.worker));
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', () => this.fail(new Error('Its thread ended.')));
  }

  /** Rejects if the thread dies, where a bare call would wait for ever. */
  call<T>(job: (jobs: Remote<J>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.unanswered.add(reject);
      job(this.jobs)
        .finally(() => this.unanswered.delete(reject))
        .then(resolve, reject);
    });
  }

  started(this: Thread): Promise<void> {
    return (this.woken ??= this.call((jobs) => jobs.wake()));
  }

  /** Whether every call has been answered, and another can be made. */
  get isIdle(): boolean {
    return this.unanswered.size === 0 && !this.failure && !this.isEnded;
  }

  /** Whether the process waits for this thread before it ends. It does at first. */
  setAwaited(isAwaited: boolean): void {
    if (isAwaited) this.worker.ref();
    else this.worker.unref();
  }

  /** Stops it, even in a busy loop. Calls still under way are dropped, and never settle. */
  async end(): Promise<void> {
    this.isEnded = true;
    await this.worker.terminate();
  }

  private fail(error: unknown): void {
    if (this.isEnded) return;
    this.failure ??= error;
    for (const reject of this.unanswered) reject(this.failure);
  }
}
