import { setImmediate as nextTurn } from 'node:timers/promises';
import { RemoteWorker } from '@paddock/client/workers';
import { SolverPool, type SolverWorker, type SolverJobs } from '@paddock/code-solver';
import type { Awaitable, GameChoice } from '@paddock/engine';
import { threadStarter, type WorkerData } from '@paddock/node-host';
import type { ThreadJobs } from './solver-worker.ts';
import { sendTreesPacked } from './tree-transfer.ts';

/** The build puts the worker's script beside this module. */
const SCRIPT = new URL('solver-worker.js', import.meta.url);

/** Jobs that a worker is given at once, so that it has some waiting while this thread is busy. */
const QUEUED = 6;

type Call = (job: keyof SolverWorker, terms: unknown[]) => Promise<unknown>;
type UntypedJobs = Record<keyof SolverWorker, (...terms: unknown[]) => Awaitable<unknown>>;

/** The threads that work out one tree. The constructor starts them, as starting takes a while. */
export class SolverThreads {
  readonly pool = new SolverPool();
  private readonly threads: readonly RemoteWorker<ThreadJobs>[];

  /** @param isShared the calling thread takes jobs too */
  constructor(
    data: WorkerData,
    choice: GameChoice,
    size: number,
    private readonly isShared: boolean,
  ) {
    sendTreesPacked();
    this.pool.threads = size;
    this.threads = Array.from(
      { length: isShared ? size - 1 : size },
      () => new RemoteWorker<ThreadJobs>(threadStarter(data, SCRIPT)),
    );
    for (const thread of this.threads) {
      const opened = thread.call((jobs) => jobs.openSolver(choice, size));
      const worker = workerOf(async (job, terms) => {
        await opened;
        return thread.call(async (jobs) => (jobs.solver as unknown as UntypedJobs)[job](...terms));
      });
      const add = (): void => {
        for (let slots = isShared ? QUEUED : 1; slots > 0; slots--) this.pool.add(worker);
      };
      // A thread that failed to open joins too, so that its first job reports why.
      opened.then(add, add);
    }
  }

  poolWith(here: SolverJobs): SolverPool {
    if (!this.isShared) return this.pool;
    // Yield to the event loop, to handle Ctrl-C, take the workers' results and send them more jobs.
    here.pause = () => nextTurn().then(() => this.pool.isStopped);
    const worker = workerOf(async (job, terms) => {
      await here.pause();
      return (here as unknown as UntypedJobs)[job](...terms);
    });
    this.pool.add(worker);
    return this.pool;
  }

  async end(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.end()));
  }
}

function workerOf(call: Call): SolverWorker {
  const jobs: readonly (keyof SolverWorker)[] = ['pick', 'grow', 'widen', 'floor', 'prove'];
  return Object.fromEntries(
    jobs.map((job) => [job, (...terms: unknown[]) => call(job, terms)]),
  ) as SolverWorker;
}
