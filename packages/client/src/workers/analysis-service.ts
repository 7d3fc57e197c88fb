import { inject, injectable } from '@paddock/engine/injection';
import { WORKER_STARTER, type WorkerStarter } from './remote-worker.ts';
import { SpareWorkers } from './spare-workers.ts';

/** Each keeps the games and the trees that it has made, which can be large. */
const MOST_SPARE = 2;

export interface Asking {
  /** Aborting it ends the work, and the answer rejects. */
  readonly signal?: AbortSignal;
  /** From 0 to 1, for a job that can tell. */
  readonly onProgress?: (done: number) => void;
}

/** A family's jobs as they are called from outside their worker. */
export type Analyser<Jobs> = <Job extends keyof Jobs & string>(
  asking: Asking,
  job: Job,
  ...terms: Jobs[Job] extends (...terms: infer Terms) => unknown ? Terms : never
) => Promise<Jobs[Job] extends (...terms: never) => infer Answer ? Awaited<Answer> : never>;

/** Runs hints, reviews, counts and trees on workers, so that keys are answered meanwhile. */
@injectable()
export class AnalysisService {
  private readonly workers: SpareWorkers;

  constructor(@inject(WORKER_STARTER) start: WorkerStarter) {
    this.workers = new SpareWorkers(start, MOST_SPARE);
  }

  of<Jobs>(family: string): Analyser<Jobs> {
    return (asking, job, ...terms) => this.run(asking, family, job, terms) as Promise<never>;
  }

  private async run(
    { signal, onProgress }: Asking,
    family: string,
    job: string,
    terms: unknown[],
  ): Promise<unknown> {
    signal?.throwIfAborted();
    const worker = this.workers.take();
    worker.onProgress = onProgress;
    const done = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener('abort', reject, done);
        worker.call((jobs) => jobs.analyse(family, job, terms)).then(resolve, reject);
      });
    } finally {
      done.abort();
      this.workers.giveBack(worker);
    }
  }
}
