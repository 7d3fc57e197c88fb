import type { Agent, AgentJob, Workers } from '@paddock/engine';
import { ThreadAgent, type ThreadSource } from './thread-agent.ts';
import { Thread } from './thread.ts';
import type { WorkerData } from './inside-thread.ts';

/** Threads for roles. Starting one takes longer than many a game, so they are used again. */
export class ThreadPool implements Workers {
  /** By role, so that what one leaves running in a thread cannot cost another a game. */
  private readonly spares = new Map<string, Thread[]>();

  constructor(private readonly data: WorkerData) {}

  async start(job: AgentJob): Promise<Agent> {
    const source = this.sourceFor(job.role);
    const thread = source.take();
    await thread.started();
    return new ThreadAgent(source, job, thread);
  }

  private sourceFor(role: string): ThreadSource {
    const spares = this.spares.get(role) ?? [];
    this.spares.set(role, spares);
    return {
      take: () => {
        const spare = spares.pop();
        spare?.setAwaited(true);
        return spare?.isIdle ? spare : new Thread(this.data);
      },
      giveBack: (thread) => {
        thread.setAwaited(false);
        spares.push(thread);
      },
    };
  }
}
