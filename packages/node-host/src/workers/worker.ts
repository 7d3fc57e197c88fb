// What runs in a worker thread.
import { parentPort, workerData } from 'node:worker_threads';
import type { CodeGame } from '@paddock/code-games';
import { splitterFor, Workbench } from '@paddock/code-solver';
import {
  createPaddock,
  type Agent,
  type AgentJob,
  type GameChoice,
  type Outcome,
} from '@paddock/engine';
import { expose } from 'comlink';
import { loadPlugins, type PluginFile } from '../plugins/loading.ts';
import { endpointOf } from './channel.ts';

export interface WorkerData {
  readonly plugins: readonly PluginFile[];
}

const paddock = createPaddock({ plugins: await loadPlugins((workerData as WorkerData).plugins) });

/** A question is withdrawn by ending the thread. */
const { signal } = new AbortController();

export class Jobs {
  workbench!: Workbench;
  private agent!: Agent;

  async openWorkbench(choice: GameChoice, threads: number): Promise<void> {
    const { game } = await paddock.setUp(choice);
    this.workbench = new Workbench(splitterFor(game as CodeGame), threads);
  }

  async seat(job: AgentJob): Promise<void> {
    this.agent = await paddock.createAgent(job);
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

expose(new Jobs(), endpointOf(parentPort!));
