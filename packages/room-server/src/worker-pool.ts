import {
  SpareWorkers,
  type RemoteWorker,
  type WorkerLender,
  type WorkerStarter,
} from '@paddock/client/workers';
import {
  deriveSeed,
  Foul,
  randomRole,
  type Agent,
  type AgentJob,
  type Clock,
  type Workers,
} from '@paddock/engine';
import PQueue from 'p-queue';
import type { Limits } from './limits.ts';

/** Hints share the pool as one more role would. */
const HINTS = 'a hint';

/**
 * The threads on which every room's computers think, a move at a time. No role may have more than
 * half of them, and the last is kept for `random`, which deals the secrets, so that rooms whose
 * computers are stuck or slow leave the others playing.
 */
export class WorkerPool implements Workers, WorkerLender {
  readonly takesAll: boolean = true;
  private readonly spares: SpareWorkers;
  private readonly thinking: PQueue;
  private readonly dealing = new PQueue({ concurrency: 1 });
  private readonly byRole = new Map<string, PQueue>();

  constructor(
    start: WorkerStarter,
    private readonly clock: Clock,
    private readonly limits: Pick<Limits, 'threads' | 'thinkMs'>,
  ) {
    this.spares = new SpareWorkers(start, limits.threads);
    this.thinking = new PQueue({ concurrency: limits.threads - 1 });
  }

  /** The role sits down afresh for each move, as in a resumed game, and holds no thread between. */
  start(job: AgentJob): Agent {
    return {
      move: (view, { signal }) => {
        // Or each of its moves would begin with the same draws.
        const seed = deriveSeed(job.seed, JSON.stringify(view));
        const work = (worker: RemoteWorker): Promise<unknown> =>
          worker.call((jobs) => jobs.moveOnce({ ...job, seed }, view));
        return job.role === randomRole.id
          ? this.dealing.add(() => this.run(signal, work))
          : this.queue(job.role, signal, work);
      },
    };
  }

  lend<T>(signal: AbortSignal | undefined, work: (worker: RemoteWorker) => Promise<T>): Promise<T> {
    return this.queue(HINTS, signal, work);
  }

  private queue<T>(
    role: string,
    signal: AbortSignal | undefined,
    work: (worker: RemoteWorker) => Promise<T>,
  ): Promise<T> {
    const concurrency = Math.ceil(this.thinking.concurrency / 2);
    const own = this.byRole.get(role) ?? new PQueue({ concurrency });
    this.byRole.set(role, own);
    return own.add(() => this.thinking.add(() => this.run(signal, work)));
  }

  private async run<T>(
    wanted: AbortSignal | undefined,
    work: (worker: RemoteWorker) => Promise<T>,
  ): Promise<T> {
    const { thinkMs } = this.limits;
    let cancel: (() => void) | undefined;
    try {
      return await this.spares.lend(wanted, async (worker) => {
        // The time that a thread takes to start is not the role's.
        await worker.call((jobs) => jobs.wake());
        const late = new Promise<never>((_, reject) => {
          cancel = this.clock.alarm(thinkMs, () =>
            reject(new Foul(`timeout: no answer in ${thinkMs} ms`)),
          );
        });
        return Promise.race([work(worker), late]);
      });
    } finally {
      cancel?.();
    }
  }
}
