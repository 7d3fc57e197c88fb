import { editEntry, EMPTY_ENTRY, entryText, insertText, type Edit } from '@paddock/ui';
import { useInput, type Key } from 'ink';
import type { Desk } from './desk.ts';

const CONTROL_KEYS: Readonly<Record<string, Edit>> = {
  a: 'home',
  e: 'end',
  u: 'clear',
};

/** Takes a key that is pressed on an empty line, or leaves it to be typed by returning false. */
export type Shortcuts = (input: string, key: Key) => boolean;

/** Edits the desk's entry from the keyboard, and hands each finished line to `onLine`. */
export function useLineEditor(
  desk: Desk,
  onLine: (line: string) => void,
  shortcuts?: Shortcuts,
): void {
  const isShortcut = (input: string, key: Key): boolean =>
    shortcuts !== undefined && entryText(desk.get().entry) === '' && shortcuts(input, key);
  const edit = (kind: Edit): void => desk.update({ entry: editEntry(desk.get().entry, kind) });
  const finish = (): void => {
    const line = entryText(desk.get().entry);
    desk.update({ entry: EMPTY_ENTRY });
    onLine(line);
  };

  useInput((pressed, key) => {
    if (pressed === '' && isShortcut(pressed, key)) return;
    // Shortcuts that are pressed quickly arrive as one text too.
    let input = pressed;
    while (input !== '' && isShortcut(input.charAt(0), key)) input = input.slice(1);
    const kind = editFor(input, key);
    if (kind) return edit(kind);
    if (key.ctrl && input === 'g' && desk.get().prompt?.seat !== undefined) desk.submit('/giveup');
    if (key.ctrl || key.meta) return;
    // A paste, or quick typing, arrives as one text with its Enters and Backspaces inside.
    for (const piece of input.split(/(\r\n|[\r\n\b\u007f])/)) {
      if (/^[\r\n]/.test(piece)) finish();
      else if (piece === '\b' || piece === '\u007f') edit('backspace');
      else if (piece !== '') desk.update({ entry: insertText(desk.get().entry, piece) });
    }
  });
}

function editFor(input: string, key: Key): Edit | undefined {
  if (key.leftArrow) return 'left';
  if (key.rightArrow) return 'right';
  if (key.home) return 'home';
  if (key.end) return 'end';
  if (key.escape) return 'clear';
  // Most terminals' Backspace sends what Ink calls delete, and Ink gives no way to tell them apart.
  if (key.backspace || key.delete) return 'backspace';
  return key.ctrl ? CONTROL_KEYS[input] : undefined;
}
