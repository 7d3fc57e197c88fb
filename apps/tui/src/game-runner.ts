import type { LocalGame, PlayOptions, Preferences } from '@paddock/client';
import type { RemoteGame } from '@paddock/online';
import type { RoomOptions } from '@paddock/room';
import type { Save } from '@paddock/storage';
import type { TerminalServices } from './services.ts';

export const GOODBYE = 'Goodbye!';

const REMEDIES: PlayOptions['remedies'] = {
  'ignore-case': 'Letter case counts unless you start with --ignore-case.',
  'undo-reply': 'If that reply was a slip, /undo takes it back.',
  'correct-reply': 'Correct a row with /fix ROW REPLY, or type the secret to see which is wrong.',
};

export interface OpenGame extends LocalGame {
  /** Only if its room is on a server. */
  readonly remote?: RemoteGame;
  /** What to print before it, where no screen shows that. */
  invitations?(isAscii: boolean): string[];
  /** What to print on leaving it. */
  parting?(): string[];
}

/** A game that is ready to be played, here or on a server, and what the flags ask for while it lasts. */
export type GameStart = { readonly preferences?: Partial<Preferences> } & (
  (RoomOptions & { readonly save: Save }) | { open(options: PlayOptions): OpenGame }
);

/**
 * Keeps a game open for as long as `present` lasts. If an error stops it, this says where the game
 * is, and rejects.
 */
export async function runGame<T>(
  services: TerminalServices,
  start: GameStart & Pick<PlayOptions, 'transcript'>,
  present: (game: OpenGame) => Promise<T>,
): Promise<T> {
  const options = { ...start, remedies: REMEDIES };
  const game =
    'open' in start ? start.open(options) : await services.games.open(start.save, options);
  try {
    // The room's own error, which comes of closing it, says more than the screen's copy.
    return await present(game).finally(() => game.close());
  } catch (error) {
    const whereabouts = game.whereabouts();
    if (whereabouts) services.warn(whereabouts);
    throw error;
  }
}
