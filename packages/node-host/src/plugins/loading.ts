import type { Plugin } from '@paddock/engine';
import type { PluginFile } from './plugin-file.ts';

export type { PluginFile };

/** Imports the loader only if there are plugins, as most runs have none. */
export async function loadPlugins(
  builtIn: readonly Plugin[],
  files: readonly PluginFile[],
): Promise<Plugin[]> {
  if (files.length === 0) return [];
  const { importPlugins } = await import('./importing.ts');
  return importPlugins(builtIn, files);
}
