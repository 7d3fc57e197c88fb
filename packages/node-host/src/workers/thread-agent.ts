import type { Agent, AgentJob, Outcome, Question } from '@paddock/engine';
import type { Remote } from 'comlink';
import { Thread } from './thread.ts';
import type { Jobs, WorkerData } from './worker.ts';

/** A role on a thread of its own. A withdrawn question ends the thread; the next call starts another. */
export class ThreadAgent implements Agent {
  private current: { thread: Thread; seated: Promise<void> } | undefined;

  constructor(
    private readonly data: WorkerData,
    private readonly job: AgentJob,
  ) {}

  async move(view: unknown, { signal }: Question): Promise<unknown> {
    const stop = (): void => void this.close();
    signal.addEventListener('abort', stop);
    try {
      return await this.call((jobs) => jobs.move(view));
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  observe(view: unknown): Promise<void> {
    return this.call((jobs) => jobs.observe(view));
  }

  finish(outcome: Outcome): Promise<void> {
    return this.call((jobs) => jobs.finish(outcome));
  }

  async close(): Promise<void> {
    const { current } = this;
    this.current = undefined;
    await current?.thread.end();
  }

  private async call<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
    if (!this.current) {
      const thread = new Thread(this.data);
      this.current = { thread, seated: thread.call((jobs) => jobs.seat(this.job)) };
    }
    const { thread, seated } = this.current;
    await seated;
    return thread.call(job);
  }
}
