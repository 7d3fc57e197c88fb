import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '@paddock/engine';
import { checkPluginAmong, type Monitor } from '@paddock/engine/testing';
import { pluginsOf, type NodeFamily } from '../node-family.ts';
import { importPlugins, registerHooks } from './importing.ts';
import type { PluginFile } from './plugin-file.ts';

export interface CheckJob {
  readonly file: PluginFile;
  /**
   * In shared memory. It counts the calls made, so the parent thread can see that the check
   * progresses.
   */
  readonly callCount: Int32Array;
  /** In shared memory: the index of the running activity, among those reported so far. */
  readonly activity: Int32Array;
}

/** Each activity is reported once, as a message for every call would swamp the check. */
export type CheckReport =
  { readonly kind: 'activity' | 'fault'; readonly text: string } | { readonly kind: 'done' };

/** Checks the plugin that the thread was started for, and then ends the thread. */
export async function runCheck(families: readonly NodeFamily[]): Promise<never> {
  const { file, callCount, activity } = workerData as CheckJob;
  const places = new Map<string, number>();

  const monitor: Monitor = {
    running(text) {
      if (!places.has(text)) {
        places.set(text, places.size);
        report({ kind: 'activity', text });
      }
      Atomics.store(activity, 0, places.get(text)!);
      Atomics.add(callCount, 0, 1);
    },
    found: (text) => report({ kind: 'fault', text }),
  };

  // Registering the hooks is slow, so do it before the plugin's time starts to count.
  registerHooks();
  monitor.running(`Loading the plugin ${file.name}`);
  await importPlugins(pluginsOf(families), [file]).then(
    ([plugin]) => checkPluginAmong(pluginsOf(families), plugin!, {}, monitor),
    (thrown: unknown) => monitor.found(messageOf(thrown)),
  );
  report({ kind: 'done' });
  // The plugin may have left a timer running.
  process.exit();
}

function report(message: CheckReport): void {
  parentPort!.postMessage(message, []);
}
