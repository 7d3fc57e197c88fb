import type { Agent, AgentJob, Outcome, Question } from '@paddock/engine';
import type { RemoteWorker } from './remote-worker.ts';
import type { SpareWorkers } from './spare-workers.ts';

/** A role in a worker of its own. A withdrawn question ends the worker; the next call takes another. */
export class WorkerAgent implements Agent {
  private seated: Promise<{ observes: boolean }> | undefined;

  constructor(
    private readonly spares: SpareWorkers,
    private readonly job: AgentJob,
    private worker: RemoteWorker | undefined,
  ) {}

  async move(view: unknown, { signal }: Question): Promise<unknown> {
    const stop = (): void => void this.close();
    signal.addEventListener('abort', stop);
    try {
      const { worker } = await this.sit();
      return await worker.call((jobs) => jobs.move(view));
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  async observe(view: unknown): Promise<void> {
    const { worker, observes } = await this.sit();
    if (observes) await worker.call((jobs) => jobs.observe(view));
  }

  /** A role that has been stopped, or is still stuck, is not told. */
  async finish(outcome: Outcome): Promise<void> {
    if (!this.worker?.isIdle) return;
    const { worker } = await this.sit();
    await worker.call((jobs) => jobs.finish(outcome));
    this.worker = this.seated = undefined;
    this.spares.giveBack(worker);
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = this.seated = undefined;
    await worker?.end();
  }

  private async sit(): Promise<{ worker: RemoteWorker; observes: boolean }> {
    const worker = (this.worker ??= this.spares.take());
    this.seated ??= worker.call((jobs) => jobs.seat(this.job));
    return { worker, ...(await this.seated) };
  }
}
