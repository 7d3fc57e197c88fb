import type { Prompt, Scene } from '@paddock/ui';
import type { Desk } from './desk.ts';
import type { KeyHint } from './frame.tsx';
import type { Press } from './keys.ts';
import { useSurroundings } from './surroundings.ts';
import type { Shortcuts } from './use-line-editor.ts';

/** What the screen of any family is given. */
export interface ScreenProps<D> {
  readonly desk: Desk;
  readonly scene: Scene;
  readonly dialogue: D;
}

const LEAVING: readonly KeyHint[] = [
  ['Esc', 'home'],
  ['Ctrl-C', 'quit'],
];

const COMMANDS: Readonly<Record<Press, string>> = {
  'ctrl-g': '/giveup',
  'ctrl-t': '/hint',
  'ctrl-z': '/undo',
};

/** The keys to show: those for a move or for the game's end, and the ones that always work. */
export function keysFor(
  prompt: Prompt | undefined,
  forMove: readonly KeyHint[],
  forEnd: readonly KeyHint[] = [],
): KeyHint[] {
  if (!prompt) return [...LEAVING];
  if (prompt.seat === undefined) return [...forEnd, ['y Enter', 'again'], ...LEAVING];
  return [...forMove, ...LEAVING, ['Ctrl-G', 'give up']];
}

/** The keys that do the same in every game. */
export function useGameKeys(): Shortcuts {
  const { desk, exits } = useSurroundings();
  return (press, typed) => {
    const command = COMMANDS[press];
    if (command) desk.command(command);
    else if (press === 'escape' && typed === '') exits.adjourn();
    else return false;
    return true;
  };
}
