// What any of our threads does as it starts.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { createPaddock, type Paddock } from '@paddock/engine';
import type { Endpoint } from 'comlink';
import { pluginsOf, type NodeFamily } from '../node-family.ts';
import { loadPlugins } from '../plugins/loading.ts';
import { endpointOf } from './channel.ts';
import type { WorkerData } from './thread.ts';

/** Gives the engine with the same plugins as the thread's starter, and a way to open the channel to that. */
export async function openThread(
  families: readonly NodeFamily[],
): Promise<{ paddock: Paddock; connect: () => Endpoint }> {
  const { plugins, isBackground } = workerData as WorkerData;
  // Elsewhere a priority is the whole process's.
  if (isBackground && process.platform === 'linux')
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  // What a plugin's role logs must not get into a program's JSON.
  if (plugins.length > 0) globalThis.console = new console.Console(process.stderr);
  const builtIn = pluginsOf(families);
  const paddock = createPaddock({ builtIn, plugins: await loadPlugins(builtIn, plugins) });
  return { paddock, connect: () => endpointOf(parentPort!) };
}
