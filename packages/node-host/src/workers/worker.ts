// What runs in a thread: a role, an analysis, or one of the solver's workers.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { WorkerJobs } from '@paddock/client/workers';
import type { CodeGame } from '@paddock/code-games';
import { splitterFor, SolverJobs } from '@paddock/code-solver';
import { createPaddock, type GameChoice } from '@paddock/engine';
import { ANALYSES, BUILT_IN } from '../built-in.ts';
import { loadPlugins } from '../plugins/loading.ts';
import { endpointOf } from './channel.ts';
import type { WorkerData } from './thread.ts';

const { plugins, isBackground } = workerData as WorkerData;

// Elsewhere a priority is the whole process's.
if (isBackground && process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// What a plugin's role logs must not get into a program's JSON.
if (plugins.length > 0) globalThis.console = new console.Console(process.stderr);

const paddock = createPaddock({ builtIn: BUILT_IN, plugins: await loadPlugins(plugins) });

export class ThreadJobs extends WorkerJobs {
  solver!: SolverJobs;

  async openSolver(choice: GameChoice, threads: number): Promise<void> {
    this.solver = new SolverJobs(
      splitterFor((await paddock.setUp(choice)).game as CodeGame),
      threads,
    );
  }
}

new ThreadJobs(async () => paddock, ANALYSES).serve(endpointOf(parentPort!));
