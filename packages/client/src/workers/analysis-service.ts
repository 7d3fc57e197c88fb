import { inject, injectable } from '@paddock/engine/injection';
import { WORKER_LENDER, type WorkerLender } from './spare-workers.ts';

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
  constructor(@inject(WORKER_LENDER) private readonly workers: WorkerLender) {}

  of<Jobs>(family: string): Analyser<Jobs> {
    return ({ signal, onProgress }, job, ...terms) =>
      this.workers.lend(signal, (worker) => {
        worker.onProgress = onProgress;
        return worker.call((jobs) => jobs.analyse(family, job, terms)) as Promise<never>;
      });
  }
}
