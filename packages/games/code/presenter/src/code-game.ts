import { BullsAndCows, CodeGame, type Feedback } from '@paddock/code-rules';
import { SetupError, type Setup } from '@paddock/engine';

/** For the solver's tools, which take no other kind of game. */
export function codeGameOf({ game, preset }: Setup): CodeGame {
  if (game instanceof CodeGame) return game;
  throw new SetupError(`${preset.id} is not a code game.`);
}

/** How a reply is best given by touch: as two counts, as a mark for each place, or from a list. */
export function replyStyleOf(feedback: Feedback): 'score' | 'marks' | 'list' {
  return feedback instanceof BullsAndCows ? 'score' : feedback.marksPlaces ? 'marks' : 'list';
}
