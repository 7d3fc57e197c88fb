// What typed lines mean in every game. They make the same intents as buttons do.
import type { GameIntent } from '@paddock/room';
import type { Presenter, Reaction } from './presenter.ts';
import type { Scene } from './scene.ts';

/** A slash can be no symbol, so no command shadows a move. */
const INTENTS: ReadonlyMap<string, GameIntent> = new Map<string, GameIntent>([
  ['/giveup', { type: 'resign' }],
  ['/hint', { type: 'hint' }],
  ['/undo', { type: 'undo' }],
  ['/undo turn', { type: 'undo', isWholeTurn: true }],
]);

const COMMANDS =
  '/board shows the game so far, /undo takes a move back, /giveup ends this game, and quit leaves.';

export function isQuit(line: string): boolean {
  return /^\/?quit$/i.test(line.trim());
}

export function intentOf(line: string): GameIntent | undefined {
  return INTENTS.get(line.toLowerCase());
}

/** What comes of a line that is typed at a game. */
export function readLine(
  line: string,
  { game, view, notes }: Scene,
  presenter: Presenter,
): Reaction {
  const command = line.toLowerCase();
  const intent = intentOf(line);
  if (intent) return { intent };
  if (command === '/board')
    return { notice: { tone: 'plain', text: presenter.render?.(notes) ?? game.render(view) } };
  if (command === '/help')
    return { notice: { tone: 'plain', text: [...presenter.help(), COMMANDS].join('\n') } };
  return presenter.read(line, notes);
}

/** Nothing for a line that is neither yes nor no. */
export function readYesOrNo(line: string): boolean | undefined {
  return /^y(es)?$/i.test(line) ? true : /^no?$/i.test(line) ? false : undefined;
}
