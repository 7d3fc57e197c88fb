import type { PlayOptions, PlayStore, Preferences } from '@paddock/client';
import type { RoomOptions } from '@paddock/room';
import type { Save } from '@paddock/storage';
import type { TerminalServices } from './services.ts';

export const GOODBYE = 'Goodbye!';

const REMEDIES: PlayOptions['remedies'] = {
  'ignore-case': 'Letter case counts unless you start with --ignore-case.',
  'undo-reply': 'If that reply was a slip, /undo takes it back.',
  'correct-reply': 'Correct a row with /fix ROW REPLY, or type the secret to see which is wrong.',
};

/** A game that is ready to be played, and what the flags ask for while it lasts. */
export interface GameStart extends RoomOptions {
  readonly save: Save;
  readonly preferences?: Partial<Preferences>;
}

/**
 * Keeps a room open for as long as `present` lasts. If an error stops the game, it says where the
 * game is, and rejects.
 */
export async function runGame<T>(
  services: TerminalServices,
  start: GameStart & Pick<PlayOptions, 'transcript'>,
  present: (play: PlayStore) => Promise<T>,
): Promise<T> {
  const game = await services.games.open(start.save, { ...start, remedies: REMEDIES });
  try {
    // The room's own error, which comes of closing it, says more than the screen's copy.
    return await present(game.play).finally(() => game.close());
  } catch (error) {
    const whereabouts = game.whereabouts();
    if (whereabouts) services.warn(whereabouts);
    throw error;
  }
}
