// What runs in the thread of a role, or of one of the solver's workers.
import { splitterFor, SolverJobs } from '@paddock/code-solver';
import type { Agent, AgentJob, GameChoice, Outcome } from '@paddock/engine';
import { codeGameOf, paddock, serve } from './inside-thread.ts';

/** A question is withdrawn by ending the thread. */
const { signal } = new AbortController();

export class Jobs {
  solver!: SolverJobs;
  private agent!: Agent;

  async openSolver(choice: GameChoice, threads: number): Promise<void> {
    this.solver = new SolverJobs(splitterFor(await codeGameOf(choice)), threads);
  }

  /** Answers once the plugins have loaded. */
  async wake(): Promise<void> {}

  async seat(job: AgentJob): Promise<{ observes: boolean }> {
    this.agent = await paddock.createAgent(job);
    return { observes: this.agent.observe !== undefined };
  }

  async move(view: unknown): Promise<unknown> {
    return this.agent.move(view, { signal });
  }

  async observe(view: unknown): Promise<void> {
    await this.agent.observe?.(view);
  }

  async finish(outcome: Outcome): Promise<void> {
    await this.agent.finish?.(outcome);
    await this.agent.close?.();
  }
}

serve(new Jobs());
