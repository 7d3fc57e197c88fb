import { carcassonne } from '@paddock/carcassonne';
import { carcassonneAi } from '@paddock/carcassonne-ai';
import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { codeGames } from '@paddock/code-games';
import { codeSolver } from '@paddock/code-solver';
import { codeVariants } from '@paddock/code-variants';
import type { Plugin } from '@paddock/engine';
import { checkPluginAmong, type CheckSettings } from '@paddock/engine/testing';

export {
  checkGraph,
  checkPlayer,
  type GraphCheckSettings,
  type PlayerCheckSettings,
} from '@paddock/carcassonne/testing';
export { checkGame, type CheckSettings } from '@paddock/engine/testing';

/**
 * What `paddock check-plugin` checks, for any test runner.
 * @returns what is wrong, in sentences; none if the plugin conforms
 */
export function checkPlugin(plugin: Plugin, settings?: CheckSettings): Promise<string[]> {
  return checkPluginAmong(
    [codeGames, codeSolver, codeVariants, carcassonne, carcassonneAi, carcassonneExpansions],
    plugin,
    settings,
  );
}
