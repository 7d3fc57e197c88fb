// What every worker thread starts from.
import { parentPort, workerData } from 'node:worker_threads';
import { CodeGame } from '@paddock/code-games';
import { createPaddock, type GameChoice, type Paddock } from '@paddock/engine';
import { expose } from 'comlink';
import { loadPlugins, type PluginFile } from '../plugins/loading.ts';
import { endpointOf } from './channel.ts';

export interface WorkerData {
  readonly plugins: readonly PluginFile[];
}

const { plugins } = workerData as WorkerData;

// What a plugin's role logs must not get into a program's JSON.
if (plugins.length > 0) globalThis.console = new console.Console(process.stderr);

export const paddock: Paddock = createPaddock({ plugins: await loadPlugins(plugins) });

export async function codeGameOf(choice: GameChoice): Promise<CodeGame> {
  const { game } = await paddock.setUp(choice);
  if (game instanceof CodeGame) return game;
  throw new Error(`${choice.game} is no code game.`);
}

/** Lets the thread that started this one call the methods of `jobs`. */
export function serve(jobs: object): void {
  expose(jobs, endpointOf(parentPort!));
}
