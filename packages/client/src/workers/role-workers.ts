import type { Agent, AgentJob, Workers } from '@paddock/engine';
import type { WorkerStarter } from './remote-worker.ts';
import { SpareWorkers } from './spare-workers.ts';
import { WorkerAgent } from './worker-agent.ts';

/** Seats roles in workers. */
export class RoleWorkers implements Workers {
  /** By role, so that what one leaves running in a worker cannot cost another a game. */
  private readonly spares = new Map<string, SpareWorkers>();

  constructor(private readonly startWorker: WorkerStarter) {}

  async start(job: AgentJob): Promise<Agent> {
    const spares = this.spares.get(job.role) ?? new SpareWorkers(this.startWorker);
    this.spares.set(job.role, spares);
    const worker = spares.take();
    await worker.call((jobs) => jobs.wake());
    return new WorkerAgent(spares, job, worker);
  }
}
