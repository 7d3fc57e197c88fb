import type { CarcassonneGame, CarcassonneView, Square } from '@paddock/carcassonne';
import { Cursor } from '@paddock/ui';
import { useMemo } from 'react';
import type { Desk } from '../desk.ts';
import { Store, useStore } from '../store.ts';
import { useLineEditor } from '../use-line-editor.ts';
import type { Size } from '../use-window-size.ts';
import { commandFor, type Command } from './keys.ts';
import { panned, windowOn, type Window } from './window.ts';

interface Controls {
  readonly cursor: Cursor;
  /** Where the person has looked away to; otherwise the window follows the cursor. */
  readonly gaze?: Square | undefined;
}

/** The cursor and the window on the board, as the keys move them. A new view starts them afresh. */
export function useControls(
  desk: Desk,
  game: CarcassonneGame,
  view: CarcassonneView,
  room: Size,
): { cursor: Cursor; window: Window } {
  const store = useMemo(
    () => new Store<Controls>({ cursor: Cursor.open(game.terms.tileSet, view) }),
    [game, view],
  );
  const windowFor = ({ cursor, gaze }: Controls): Window =>
    windowOn(view.tiles, gaze ?? cursor.square, room);

  const obey = (command: Command): void => {
    const controls = store.get();
    if (command.kind === 'look')
      return store.update({ gaze: panned(windowFor(controls), command.way) });
    // Unlike a typed line, a key that is pressed out of turn is not kept for the next question.
    if (!desk.awaitsMove()) return;
    if (command.kind === 'steer') {
      desk.update({ notices: [] });
      store.update({ cursor: command.steer(controls.cursor), gaze: undefined });
    } else desk.submit(command.kind === 'help' ? '/help' : game.format(controls.cursor.move));
  };
  useLineEditor(
    desk,
    (line) => desk.submit(line),
    (input, key) => {
      const command = commandFor(input, key);
      if (command) obey(command);
      return command !== undefined;
    },
  );

  const controls = useStore(store);
  return { cursor: controls.cursor, window: windowFor(controls) };
}
