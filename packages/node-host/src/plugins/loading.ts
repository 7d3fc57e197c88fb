import type { Plugin } from '@paddock/engine';
import { BUILT_IN } from '../built-in.ts';
import type { PluginFile } from './plugin-file.ts';

export type { PluginFile };

/** The built-in plugins, and then these. Most runs have none, and are spared loading the loader. */
export async function loadPlugins(files: readonly PluginFile[]): Promise<Plugin[]> {
  if (files.length === 0) return [...BUILT_IN];
  const { importPlugins } = await import('./importing.ts');
  return importPlugins(BUILT_IN, files);
}
