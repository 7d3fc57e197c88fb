import { messageOf } from '@paddock/engine';
import { loadPlugins } from './loading.ts';

/** What is wrong with a plugin, beside the built-in ones alone. One that is missing is a wrong call. */
export async function checkPluginFile(name: string): Promise<string[]> {
  const [{ findPlugin }, { checkPluginAmong }] = await Promise.all([
    import('./finding.ts'),
    import('@paddock/engine/testing'),
  ]);
  const file = findPlugin(name, process.cwd());
  return loadPlugins([file]).then(
    (plugins) => checkPluginAmong(plugins.slice(0, -1), plugins.at(-1)!),
    (thrown: unknown) => [messageOf(thrown)],
  );
}
