import { wrap } from 'comlink';
import type { Jobs } from '../worker/main.ts';

/** Filled in by the build. */
declare const WORKER_PATH: string;

const STOPPED = 'The computer could not go on thinking. Reload the page to try again.';

interface Running {
  readonly jobs: Jobs;
  /** Rejects once the worker is stopped. */
  readonly stopped: Promise<never>;
  stop(): void;
}

/** A worker with the same plugins as the page. It starts when called, and afresh once ended. */
export class Thread {
  private running: Running | undefined;

  /** @param onCrash hears first if the worker fails to load, or dies */
  constructor(private readonly onCrash?: (cause: string) => void) {}

  /** Only ending a thread can stop a search, so that is what `signal` does. */
  async call<T>(job: (jobs: Jobs) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const { jobs, stopped } = (this.running ??= this.start());
    const end = (): void => this.end();
    signal?.addEventListener('abort', end);
    try {
      return await Promise.race([job(jobs), stopped]);
    } finally {
      signal?.removeEventListener('abort', end);
    }
  }

  /** Calls that are under way reject. */
  end(): void {
    this.running?.stop();
    this.running = undefined;
  }

  private start(): Running {
    const root = new URL('.', document.baseURI).href;
    const worker = new Worker(new URL(WORKER_PATH, root), { type: 'module', name: root });
    const life = new AbortController();
    const crash = (): void => {
      this.onCrash?.(STOPPED);
      this.end();
    };
    worker.addEventListener('error', crash, { signal: life.signal });
    const stopped = new Promise<never>((_, reject) => {
      life.signal.addEventListener('abort', () => {
        worker.terminate();
        reject(new Error(STOPPED));
      });
    });
    // Every job is asynchronous already, so the proxy has the very type of what it stands for.
    return { jobs: wrap(worker) as unknown as Jobs, stopped, stop: () => life.abort() };
  }
}
