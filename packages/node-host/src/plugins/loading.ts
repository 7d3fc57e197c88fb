import type { Plugin } from '@paddock/engine';
import type { PluginFile } from './plugin-file.ts';

export type { PluginFile };

/** Most runs have no plugins, and are spared loading the loader. */
export async function loadPlugins(
  builtIn: readonly Plugin[],
  files: readonly PluginFile[],
): Promise<Plugin[]> {
  if (files.length === 0) return [];
  const { importPlugins } = await import('./importing.ts');
  return importPlugins(builtIn, files);
}
