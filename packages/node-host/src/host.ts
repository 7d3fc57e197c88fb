import { createPaddock, type Paddock, type Plugin } from '@paddock/engine';
import { homeFolder } from './files/home.ts';
import { loadPlugins, type PluginFile } from './plugins/loading.ts';
import { warn } from './cli/output.ts';
import { settingsFile, type Settings } from './files/settings.ts';
import { ThreadPool } from './workers/thread-pool.ts';

export interface PluginFlags {
  readonly plugin?: readonly string[] | undefined;
}

export interface NodeHost extends Paddock {
  /** The user's own plugins, which a worker must load too. */
  readonly plugins: readonly PluginFile[];
}

interface AppParts {
  readonly own?: readonly Plugin[];
  /** From an app that has read them already. */
  readonly settings?: Settings;
}

/** The engine with the built-in games, the plugins that the user has named, and the app's own. */
export async function openHost(
  { plugin: named = [] }: PluginFlags,
  { own = [], settings }: AppParts = {},
): Promise<NodeHost> {
  const plugins = await findPlugins((settings ?? (await settingsFile(warn).read())).plugins, named);
  const paddock = createPaddock({
    plugins: [...(await loadPlugins(plugins)), ...own],
    workers: new ThreadPool({ plugins }),
    programs: {
      roleFor: async (...terms) => (await import('./exec/program-role.ts')).programRole(...terms),
    },
  });
  return { ...paddock, plugins };
}

async function findPlugins(
  kept: readonly string[],
  named: readonly string[],
): Promise<PluginFile[]> {
  if (kept.length + named.length === 0) return [];
  const { findPlugin } = await import('./plugins/finding.ts');
  const files = [
    ...kept.map((name) => findPlugin(name, homeFolder())),
    ...named.map((name) => findPlugin(name, process.cwd())),
  ];
  // One that is named twice does not clash with itself.
  return [...new Map(files.map((file) => [file.url, file])).values()];
}
