import { setImmediate as nextTurn } from 'node:timers/promises';
import { Crew, type Hand, type Workbench } from '@paddock/code-solver';
import type { Awaitable, GameChoice } from '@paddock/engine';
import { Thread } from './thread.ts';
import type { WorkerData } from './inside-thread.ts';

/** Jobs that a worker is given at once, so that it has some in hand while this thread is busy. */
const QUEUED = 6;

type Call = (job: keyof Hand, terms: unknown[]) => Promise<unknown>;
type Bench = Record<keyof Hand, (...terms: unknown[]) => Awaitable<unknown>>;

/** The threads that work out one tree. They start at once, as that takes a while. */
export class ThreadCrew {
  readonly crew = new Crew();
  private readonly threads: readonly Thread[];

  /** @param isShared this thread is one of the crew; it cannot then be interrupted in mid-job */
  constructor(
    data: WorkerData,
    choice: GameChoice,
    size: number,
    private readonly isShared: boolean,
  ) {
    this.threads = Array.from({ length: isShared ? size - 1 : size }, () => new Thread(data));
    for (const thread of this.threads) {
      const opened = thread.call((jobs) => jobs.openWorkbench(choice, size));
      const hand = handOf(async (job, terms) => {
        await opened;
        return thread.call(async (jobs) => (jobs.workbench as unknown as Bench)[job](...terms));
      });
      const enlist = (): void => {
        for (let seats = isShared ? QUEUED : 1; seats > 0; seats--) this.crew.enlist(hand);
      };
      // A thread that failed to open joins too, so that its first job reports why.
      opened.then(enlist, enlist);
    }
  }

  hire(here: Workbench): Crew {
    if (!this.isShared) return this.crew;
    const hand = handOf(async (job, terms) => {
      // Lets the workers' answers in, and their next jobs out.
      await nextTurn();
      return (here as unknown as Bench)[job](...terms);
    });
    this.crew.enlist(this.threads.length > 0 ? hand : here);
    return this.crew;
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.end()));
  }
}

function handOf(call: Call): Hand {
  const jobs: readonly (keyof Hand)[] = ['pick', 'grow', 'widen', 'floor', 'prove'];
  return Object.fromEntries(
    jobs.map((job) => [job, (...terms: unknown[]) => call(job, terms)]),
  ) as Hand;
}
