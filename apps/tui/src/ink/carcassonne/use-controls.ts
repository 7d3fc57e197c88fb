import type { CarcassonneMove, CarcassonneView, Square } from '@paddock/carcassonne';
import { Cursor, type CarcassonneDialogue, type Cast } from '@paddock/ui';
import { useEffect, useMemo } from 'react';
import type { ScreenProps } from '../screen.ts';
import { Store, useStore } from '../store.ts';
import { useLineEditor } from '../use-line-editor.ts';
import type { Size } from '../use-window-size.ts';
import { commandFor, type Command } from './keys.ts';
import { panned, windowOn, type Window } from './window.ts';

interface Controls {
  readonly view: CarcassonneView;
  readonly cursor: Cursor;
  /** What the window shows, when it does not follow the cursor. */
  readonly gaze: Square | undefined;
}

/** The cursor and the window on the board, as the keys move them. Each scene starts them afresh. */
export function useControls(
  { desk, scene, dialogue }: ScreenProps<CarcassonneDialogue>,
  room: Size,
): Controls & { readonly window: Window } {
  const store = useMemo(() => new Store(startControls(dialogue, scene.cast)), [dialogue, scene]);
  const windowFor = ({ view, cursor, gaze }: Controls): Window =>
    windowOn(view.tiles, gaze ?? cursor.square, room);

  const obey = (command: Command): void => {
    const controls = store.get();
    if (command.kind === 'look')
      return store.update({ gaze: panned(windowFor(controls), command.way) });
    // Unlike a typed line, a key that is pressed out of turn is not kept for the next question.
    if (!desk.awaitsMove() || desk.get().scene !== scene) return;
    if (command.kind === 'steer') {
      desk.update({ notices: [] });
      store.update({ cursor: command.steer(controls.cursor), gaze: undefined });
    } else
      desk.submit(
        command.kind === 'type' ? command.line : dialogue.game.format(controls.cursor.move),
      );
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

  const advised = useStore(desk).notices.at(-1)?.move as CarcassonneMove | undefined;
  useEffect(() => {
    if (advised) store.update({ cursor: store.get().cursor.goTo(advised), gaze: undefined });
  }, [advised, store]);

  const controls = useStore(store);
  return { ...controls, window: windowFor(controls) };
}

function startControls(dialogue: CarcassonneDialogue, cast: Cast): Controls {
  const view = dialogue.view();
  const cursor = Cursor.open(dialogue.game.terms.tileSet, view);
  return { view, cursor, gaze: cast.isPerson(view.seat) ? undefined : view.tiles.at(-1) };
}
