import type { Agent, AgentJob, Outcome, Question } from '@paddock/engine';
import type { Thread } from './thread.ts';

export interface ThreadSource {
  take(): Thread;
  giveBack(thread: Thread): void;
}

/** A role on a thread of its own. A withdrawn question ends the thread; the next call takes another. */
export class ThreadAgent implements Agent {
  private seated: Promise<{ observes: boolean }> | undefined;

  constructor(
    private readonly source: ThreadSource,
    private readonly job: AgentJob,
    private thread: Thread | undefined,
  ) {}

  async move(view: unknown, { signal }: Question): Promise<unknown> {
    const stop = (): void => void this.close();
    signal.addEventListener('abort', stop);
    try {
      const { thread } = await this.sit();
      return await thread.call((jobs) => jobs.move(view));
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  async observe(view: unknown): Promise<void> {
    const { thread, observes } = await this.sit();
    if (observes) await thread.call((jobs) => jobs.observe(view));
  }

  /** A role that has been stopped, or is still stuck, is not told. */
  async finish(outcome: Outcome): Promise<void> {
    if (!this.thread?.isIdle) return;
    const { thread } = await this.sit();
    await thread.call((jobs) => jobs.finish(outcome));
    this.thread = this.seated = undefined;
    this.source.giveBack(thread);
  }

  async close(): Promise<void> {
    const { thread } = this;
    this.thread = this.seated = undefined;
    await thread?.end();
  }

  private async sit(): Promise<{ thread: Thread; observes: boolean }> {
    const thread = (this.thread ??= this.source.take());
    this.seated ??= thread.call((jobs) => jobs.seat(this.job));
    return { thread, ...(await this.seated) };
  }
}
