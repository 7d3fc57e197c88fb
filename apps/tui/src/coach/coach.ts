import { Thread, type NodeHost } from '@paddock/node-host';
import type { CoachJobs } from './worker.ts';

/** The build puts every module in one folder. */
const WORKER = new URL('coach.js', import.meta.url);

type Job = keyof CoachJobs;
type Answer<J extends Job> = Awaited<ReturnType<CoachJobs[J]>>;

/** The solver on threads of its own, so that keys are answered while it thinks. */
export class Coach {
  private readonly spares: Thread<CoachJobs>[] = [];

  constructor(private readonly host: NodeHost) {}

  /** Rejects once `signal` is aborted, which ends the work. */
  async ask<J extends Job>(
    signal: AbortSignal,
    job: J,
    ...terms: Parameters<CoachJobs[J]>
  ): Promise<Answer<J>> {
    signal.throwIfAborted();
    const thread = this.spares.pop() ?? new Thread({ plugins: this.host.plugins }, WORKER);
    const done = new AbortController();
    thread.setAwaited(true);
    try {
      return await new Promise<Answer<J>>((resolve, reject) => {
        signal.addEventListener('abort', reject, done);
        thread
          .call((jobs) => Reflect.apply(jobs[job], undefined, terms) as Promise<Answer<J>>)
          .then(resolve, reject);
      });
    } finally {
      done.abort();
      thread.setAwaited(false);
      if (thread.isIdle) this.spares.push(thread);
      else void thread.end();
    }
  }
}
