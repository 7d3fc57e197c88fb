import type { Agent, AgentJob, Outcome, Question } from '@paddock/engine';
import type { Thread } from './thread.ts';

/** A role in a worker of its own. A withdrawn question ends the worker; the next seats it again. */
export class ThreadAgent implements Agent {
  constructor(
    private readonly job: AgentJob,
    private readonly thread: Thread,
  ) {}

  move(view: unknown, { signal }: Question): Promise<unknown> {
    return this.thread.call((jobs) => jobs.move(this.job, view), signal);
  }

  observe(view: unknown): Promise<void> {
    return this.thread.call((jobs) => jobs.observe(this.job, view));
  }

  finish(outcome: Outcome): Promise<void> {
    return this.thread.call((jobs) => jobs.finish(this.job, outcome));
  }

  close(): void {
    this.thread.end();
  }
}
