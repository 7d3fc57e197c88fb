import { useInput, type Key } from 'ink';

/** A character, or a key's name, which is longer: `up`, `enter`, `shift-tab`, `ctrl-t`. */
export type Press = string;

const NAMES: readonly (readonly [keyof Key, Press])[] = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'page-up'],
  ['pageDown', 'page-down'],
  ['home', 'home'],
  ['end', 'end'],
  ['escape', 'escape'],
  // Most terminals' Backspace sends what Ink calls delete, and Ink gives no way to tell them apart.
  ['backspace', 'backspace'],
  ['delete', 'backspace'],
];

const CONTROLS: Readonly<Record<string, Press>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\u007f': 'backspace',
};

/** Hands over each key in turn, though a paste or quick typing arrives as one text. */
export function useKeys(onPress: (press: Press) => void): void {
  useInput((input, key) => pressesOf(input, key).forEach((press) => onPress(press)));
}

export function isCharacter(press: Press): boolean {
  return /^.$/su.test(press);
}

/** -1 for the key `back`, 1 for the key `on`, and nothing for any other. */
export function stepOf(press: Press, back: Press, on: Press): 1 | -1 | undefined {
  return press === back ? -1 : press === on ? 1 : undefined;
}

function pressesOf(input: string, key: Key): Press[] {
  const named = NAMES.find(([flag]) => key[flag]);
  if (named) return [named[1]];
  if (key.tab) return [key.shift ? 'shift-tab' : 'tab'];
  if (key.ctrl) return [`ctrl-${input}`];
  if (key.meta) return [];
  return Array.from(input.replaceAll('\r\n', '\r'), (character) => {
    const control = character < ' ' && `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`;
    return CONTROLS[character] ?? (control || character);
  });
}
