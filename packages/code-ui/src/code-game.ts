import { gameFields, type Draft, type Field } from '@paddock/client';
import { BullsAndCows, CodeGame, FAMILY, type Feedback } from '@paddock/code-games';
import { SetupError, type Paddock, type Preset, type Setup } from '@paddock/engine';

/** For the solver's tools, which take no other kind of game. */
export function codeGameOf({ game, preset }: Setup): CodeGame {
  if (game instanceof CodeGame) return game;
  throw new SetupError(`${preset.id} is not a code game.`);
}

export function codePresetsOf({ rules, presets }: Paddock['catalog']): Preset[] {
  return presets.filter((preset) => rules.find(({ id }) => id === preset.rules)?.family === FAMILY);
}

/** The form that chooses a code game, and seats no one. */
export function puzzleFieldsOf(catalog: Paddock['catalog'], draft: Draft): Field[] {
  return gameFields(catalog, draft, codePresetsOf(catalog));
}

/** How a reply is best given by touch: as two counts, as a mark for each place, or from a list. */
export function replyStyleOf(feedback: Feedback): 'score' | 'marks' | 'list' {
  return feedback instanceof BullsAndCows ? 'score' : feedback.marksPlaces ? 'marks' : 'list';
}
