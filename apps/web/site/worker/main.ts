// What runs in a worker: one seated role, or the solver's studies.
import { createPaddock, type Agent, type AgentJob, type Outcome } from '@paddock/engine';
import type { CodeGame } from '@paddock/code-games';
import { expose } from 'comlink';
import { Shelf } from '../host/shelf.ts';
import { Studies } from './studies.ts';

/** The page names its workers after the site's root. */
const shelf = new Shelf(self.name);

/** A question is withdrawn by ending the worker. */
const { signal } = new AbortController();

export class Jobs extends Studies {
  private agent: Promise<Agent> | undefined;

  async move(job: AgentJob, view: unknown): Promise<unknown> {
    return (await this.seat(job)).move(view, { signal });
  }

  async observe(job: AgentJob, view: unknown): Promise<void> {
    await (await this.seat(job)).observe?.(view);
  }

  async finish(job: AgentJob, outcome: Outcome): Promise<void> {
    const agent = await this.seat(job);
    await agent.finish?.(outcome);
    await agent.close?.();
  }

  private seat(job: AgentJob): Promise<Agent> {
    return (this.agent ??= shelf
      .pluginsFor(job.game, true)
      .then((plugins) => createPaddock({ plugins }).createAgent(job)));
  }
}

expose(
  new Jobs(async (choice) => {
    const paddock = createPaddock({ plugins: await shelf.pluginsFor(choice.game, false) });
    return (await paddock.setUp(choice)).game as CodeGame;
  }),
);
