import { Worker } from 'node:worker_threads';
import type { WorkerStarter } from '@paddock/client/workers';
import type { PluginFile } from '../plugins/loading.ts';
import { endpointOf } from './channel.ts';

/** The script of the worker that runs roles and analyses. The build puts it beside this module. */
const WORKER = new URL('worker.js', import.meta.url);

/** By default each thread reserves so much address space that a few exhaust a modest `ulimit -v`. */
const LIMITS = { codeRangeSizeMb: 32 };

export interface WorkerData {
  readonly plugins: readonly PluginFile[];
  /** The thread runs at a lower priority than the main one, where the system allows that. */
  readonly isBackground?: boolean;
}

/** Starts worker threads that have these plugins too. */
export function threadStarter(workerData: WorkerData, script: URL = WORKER): WorkerStarter {
  return (onFailure) => {
    const worker = new Worker(script, { workerData, resourceLimits: LIMITS });
    worker.on('error', onFailure).on('exit', () => onFailure(new Error('Its thread ended.')));
    return {
      endpoint: endpointOf(worker),
      terminate: () => worker.terminate(),
      setAwaited: (isAwaited) => (isAwaited ? worker.ref() : worker.unref()),
    };
  };
}
