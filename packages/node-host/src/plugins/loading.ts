import type { Plugin } from '@paddock/engine';
import { BUILT_IN } from '../built-in.ts';

/** A plugin that the user has named, once it has been found. */
export interface PluginFile {
  /** As the user wrote it. */
  readonly name: string;
  readonly url: string;
}

/** The built-in plugins, and then these. Most runs have none, and are spared loading the loader. */
export async function loadPlugins(files: readonly PluginFile[]): Promise<Plugin[]> {
  if (files.length === 0) return [...BUILT_IN];
  const { importPlugins } = await import('./importing.ts');
  return importPlugins(BUILT_IN, files);
}
