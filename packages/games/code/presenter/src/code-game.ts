import { CodeGame } from '@paddock/code-rules';
import { SetupError, type Setup } from '@paddock/engine';

/** For the solver's tools, which take no other kind of game. */
export function codeGameOf({ game, preset }: Setup): CodeGame {
  if (game instanceof CodeGame) return game;
  throw new SetupError(`${preset.id} is not a code game.`);
}
