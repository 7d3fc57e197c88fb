// When a typed line is carried out: at once, or once its question has come.
import type { GameIntent } from '@paddock/room';
import { intentOf, isQuit, readLine, readYesOrNo } from './commands.ts';
import type { PlayState } from './play-state.ts';
import type { Reaction } from './presenter.ts';

/** The part of a `PlayStore` that lines are typed into. */
interface Play {
  readonly isReady: boolean;
  readonly canConfirm: boolean;
  get(): PlayState;
  can(type: GameIntent['type']): boolean;
  react(reaction: Reaction): void;
  whenReady(answer: () => void, isDue: () => boolean): void;
  quit(): void;
}

/** A line that comes too early is dropped. */
export function typeLine(play: Play, text: string): void {
  const { scene, presenter, notes } = play.get();
  const line = text.trim();
  if (isQuit(line)) return play.quit();
  if (!isTimely(play, line) || !scene || !presenter) return;
  if (!scene.outcome || line.toLowerCase() === '/undo')
    return play.react(readLine(line, { ...scene, notes }, presenter));
  const answer = readYesOrNo(line);
  if (answer) play.react({ intent: { type: 'again' } });
  else if (answer === false) play.quit();
}

/** A line that comes too early is kept for its question, unless it is a bare Enter. */
export function enterLine(play: Play, text: string, onLine: (text: string) => void): void {
  const line = text.trim();
  const isDue = (): boolean => isTimely(play, line);
  if (isQuit(line) && !play.get().isWaiting) play.quit();
  else if (isDue()) onLine(text);
  else if (line !== '') play.whenReady(() => onLine(text), isDue);
}

/** An empty line chooses nothing, so it must be able to confirm. Some commands need no turn. */
function isTimely(play: Play, line: string): boolean {
  if (line === '') return play.canConfirm;
  const intent = intentOf(line);
  return play.isReady || (intent !== undefined && play.can(intent.type));
}
