import { editEntry, EMPTY_ENTRY, entryText, insertText, type Edit, type Entry } from '@paddock/ui';
import { isCharacter, useKeys, type Press } from './keys.ts';

const EDITS: Readonly<Record<Press, Edit>> = {
  left: 'left',
  right: 'right',
  home: 'home',
  end: 'end',
  backspace: 'backspace',
  escape: 'clear',
  'ctrl-a': 'home',
  'ctrl-e': 'end',
  'ctrl-u': 'clear',
};

interface EntryStore {
  get(): { readonly entry: Entry };
  update(change: { entry: Entry }): void;
}

/** Takes a key for itself, or returns false to leave it to the line that is being typed. */
export type Shortcuts = (press: Press, typed: string) => boolean;

/** Edits a store's entry from the keyboard, and hands each finished line to `onLine`. */
export function useLineEditor(
  store: EntryStore,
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
