import type { Prompt, Scene } from '@paddock/ui';
import type { Desk } from './desk.ts';
import type { KeyHint } from './frame.tsx';

/** What the screen of any family is given. */
export interface ScreenProps<D> {
  readonly desk: Desk;
  readonly scene: Scene;
  readonly dialogue: D;
}

const QUIT: KeyHint = ['Ctrl-C', 'quit'];

/** The keys to show: those for making a move, if one is wanted, among the ones that always work. */
export function keysFor(prompt: Prompt | undefined, forMove: readonly KeyHint[]): KeyHint[] {
  if (!prompt) return [QUIT];
  if (prompt.seat === undefined) return [['y Enter', 'play again'], ['n Enter', 'leave'], QUIT];
  return [...forMove, QUIT, ['Ctrl-G', 'give up'], ['/help', 'rules']];
}
