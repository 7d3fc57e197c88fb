import type { Plugin } from '@paddock/engine';
import { checkPluginAmong, type CheckSettings } from '@paddock/engine/testing';
import { builtInGames } from './games.ts';

export {
  checkGraph,
  checkPlayer,
  type GraphCheckSettings,
  type PlayerCheckSettings,
} from '@paddock/carcassonne-rules/testing';
export { checkGame, type CheckSettings } from '@paddock/engine/testing';

/**
 * What `paddock check-plugin` checks, for any test runner.
 * @returns what is wrong, in sentences; none if the plugin conforms
 */
export function checkPlugin(plugin: Plugin, settings?: CheckSettings): Promise<string[]> {
  return checkPluginAmong(builtInGames, plugin, settings);
}
