import nodeModule from 'node:module';
import { createPaddock, messageOf, SetupError, type Plugin } from '@paddock/engine';
import { checkShape } from '@paddock/engine/testing';
import { suspect } from './blame.ts';
import { guard } from './guarding.ts';
import { load, resolve } from './hooks.ts';
import type { PluginFile } from './plugin-file.ts';
import { orFail } from './unsettled.ts';

let hasHooks = false;

/** Imports each file's plugin. Any error is reported with the plugin's name. */
export async function importPlugins(
  builtIn: readonly Plugin[],
  files: readonly PluginFile[],
): Promise<Plugin[]> {
  registerHooks();
  const plugins: Plugin[] = [];
  for (const { name, url } of files) {
    try {
      const loaded: unknown = await orFail(
        import(url),
        () => new Error('It awaits a promise that never settles.'),
      );
      plugins.push(guard(checkShape((loaded as { default?: unknown }).default), name));
      suspect({ name, url });
      // Called only to throw if this plugin's ids clash with an earlier one's.
      createPaddock({ builtIn, plugins });
    } catch (thrown) {
      const cause = messageOf(thrown)
        .split('\n')[0]!
        .replace(/(?<![.?!])$/, '.');
      throw new SetupError(`Cannot load the plugin ${name}. ${cause}`, { cause: thrown });
    }
  }
  return plugins;
}

export function registerHooks(): void {
  if (hasHooks) return;
  hasHooks = true;
  process.setSourceMapsEnabled(true);
  // Node 20 has only `register`, which later versions deprecate.
  const later = nodeModule as { registerHooks?: (hooks: object) => void };
  if (later.registerHooks) later.registerHooks({ resolve, load });
  else nodeModule.register('./plugin-hooks.js', import.meta.url);
}
