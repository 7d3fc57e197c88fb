import type { Cursor, MoveChooser } from '@paddock/carcassonne-presenter';
import type { PlayStore } from '@paddock/client';
import { sendAtOnce, stepOf, type Press } from '@paddock/terminal-kit';
import { ARROWS, INTENTS } from './keys.ts';

/** The keys for choosing a move. False for one that is left to be typed. */
export function choose(press: Press, chooser: MoveChooser, play: PlayStore): boolean {
  const steered = steer(chooser.get().cursor, press);
  const intent = INTENTS[press];
  if (intent) sendAtOnce(play, intent);
  else if (steered) chooser.steer(steered);
  else if (press === 'h') chooser.hint();
  else if (press === 'enter') chooser.confirm();
  else return false;
  return true;
}

function steer(cursor: Cursor, press: Press): Cursor | undefined {
  const [way, step] = [ARROWS[press], stepOf(press, 'shift-tab', 'tab')];
  if (way) return cursor.head(way);
  if (step) return cursor.step(step);
  return press === 'r' || press === ' ' ? cursor.rotate() : undefined;
}
