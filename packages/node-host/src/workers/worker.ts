// What runs in a worker thread.
import { parentPort, workerData } from 'node:worker_threads';
import { CodeGame } from '@paddock/code-games';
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

const { plugins } = workerData as WorkerData;

// What a plugin's role logs must not get into a program's JSON.
if (plugins.length > 0) globalThis.console = new console.Console(process.stderr);

const paddock = createPaddock({ plugins: await loadPlugins(plugins) });

/** A question is withdrawn by ending the thread. */
const { signal } = new AbortController();

export class Jobs {
  workbench!: Workbench;
  private agent!: Agent;

  async openWorkbench(choice: GameChoice, threads: number): Promise<void> {
    const { game } = await paddock.setUp(choice);
    if (!(game instanceof CodeGame)) throw new Error(`${choice.game} is no code game.`);
    this.workbench = new Workbench(splitterFor(game), threads);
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

expose(new Jobs(), endpointOf(parentPort!));
