import { editEntry, EMPTY_ENTRY, entryText, insertText, type Edit, type Entry } from './entry.ts';
import { isCharacter, useKeys, type Press } from './keys.ts';

const EDITS: Readonly<Record<Press, Edit>> = {
  left: 'left',
  right: 'right',
  home: 'home',
  end: 'end',
  backspace: 'backspace',
  delete: 'delete',
  escape: 'clear',
  'ctrl-a': 'home',
  'ctrl-e': 'end',
  'ctrl-u': 'clear',
};

export interface LineStore {
  readonly get: () => { readonly entry: Entry };
  readonly subscribe: (listener: () => void) => () => void;
  update(change: { entry: Entry }): void;
}

/** Takes a key for itself, or returns false to leave it to the line that is being typed. */
export type Shortcuts = (press: Press, typed: string) => boolean;

/** Edits a store's entry from the keyboard, and hands each finished line to `onLine`. */
export function useLineEditor(
  store: LineStore,
  onLine: (line: string) => void,
  ...shortcuts: readonly Shortcuts[]
): void {
  useKeys((press) => {
    const { entry } = store.get();
    const typed = entryText(entry);
    if (shortcuts.some((take) => take(press, typed))) return;
    const edit = EDITS[press];
    if (edit) store.update({ entry: editEntry(entry, edit) });
    else if (isCharacter(press)) store.update({ entry: insertText(entry, press) });
    else if (press === 'enter') {
      store.update({ entry: EMPTY_ENTRY });
      onLine(typed);
    }
  });
}
