import type { Endpoint, Remote } from 'comlink';
import type { WorkerJobs } from './worker-jobs.ts';

/** A thread or a Web Worker that serves `WorkerJobs`, with the same plugins as its starter. */
export interface WorkerPort {
  readonly endpoint: Endpoint;
  terminate(): void | Promise<unknown>;
  /** Whether the process waits for it before it ends, where that applies. It does at first. */
  setAwaited?(isAwaited: boolean): void;
}

/** @param onFailure to be called if the worker dies */
export type WorkerStarter = (onFailure: (error: unknown) => void) => WorkerPort;

/** Calls to a worker's jobs. */
export class RemoteWorker<Jobs = WorkerJobs> {
  /** Hears how far the present job has come. */
  onProgress: ((done: number) => void) | undefined;
  private readonly port: WorkerPort;
  /** A game that starts no worker is spared loading the library. */
  private readonly jobs: Promise<{ readonly remote: Remote<Jobs> }>;
  private readonly unanswered = new Set<(error: unknown) => void>();
  private failure: unknown;
  private isEnded = false;

  constructor(start: WorkerStarter) {
    this.port = start((error) => this.fail(error));
    this.jobs = import('comlink').then(({ wrap }) => ({ remote: wrap<Jobs>(this.port.endpoint) }));
    this.port.endpoint.addEventListener('message', (event: object) => {
      const { progress } = (event as { data: { progress?: number } }).data;
      if (progress !== undefined) this.onProgress?.(progress);
    });
  }

  /** Whether every call has been answered, and another can be made. */
  get isIdle(): boolean {
    return this.unanswered.size === 0 && !this.failure && !this.isEnded;
  }

  /** Rejects if the worker dies, where a bare call would wait for ever. */
  call<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.unanswered.add(reject);
      this.port.setAwaited?.(true);
      this.jobs
        .then(({ remote }) => job(remote))
        .finally(() => {
          this.unanswered.delete(reject);
          // One that is idle must not hide that the program has nothing left to wait for.
          if (this.isIdle) this.port.setAwaited?.(false);
        })
        .then(resolve, reject);
    });
  }

  /** Stops it, even in a busy loop. Calls still under way are dropped, and never settle. */
  async end(): Promise<void> {
    this.isEnded = true;
    await this.port.terminate();
  }

  private fail(error: unknown): void {
    if (this.isEnded) return;
    this.failure ??= error;
    for (const reject of this.unanswered) reject(this.failure);
  }
}
