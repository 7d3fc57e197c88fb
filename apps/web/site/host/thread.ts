import { wrap } from 'comlink';
import type { Jobs } from '../worker/main.ts';

/** Filled in by the build. */
declare const WORKER_PATH: string;

/** A worker with the same plugins as the page. It starts when called, and afresh once ended. */
export class Thread {
  private running: { worker: Worker; jobs: Jobs; failure: Promise<never> } | undefined;

  /** Only ending a thread can stop a search, so that is what `signal` does. */
  async call<T>(job: (jobs: Jobs) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const { jobs, failure } = (this.running ??= this.start());
    const end = (): void => this.end();
    signal?.addEventListener('abort', end);
    try {
      return await Promise.race([job(jobs), failure]);
    } finally {
      signal?.removeEventListener('abort', end);
    }
  }

  /** Calls that are under way reject. */
  end(): void {
    this.running?.worker.dispatchEvent(new Event('error'));
  }

  private start(): NonNullable<Thread['running']> {
    const root = new URL('.', document.baseURI).href;
    const worker = new Worker(new URL(WORKER_PATH, root), { type: 'module', name: root });
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        worker.terminate();
        if (this.running?.worker === worker) this.running = undefined;
        reject(new Error('The computer stopped thinking. Reload the page to try again.'));
      });
    });
    failure.catch(() => {});
    return { worker, jobs: wrap(worker) as unknown as Jobs, failure };
  }
}
