import { inject, injectable } from '@paddock/engine/injection';
import * as z from 'zod/mini';
import { formatOf, type Format } from './format.ts';
import { idFrom } from './save.ts';
import { VersionedStorage } from './versioned-storage.ts';

export const SEEN = 'seen';

const VERSION = 1;

export const SEEN_FORMAT: Format<{ readonly gameId: string }> = formatOf(
  VERSION,
  z.object({ version: z.number(), gameId: z.string() }),
);

/** One day's puzzle, whatever the options that it is played with. */
export interface DailyPuzzle {
  readonly date: string;
  readonly game: string;
  /** What tells it from the game's other puzzles of that day, such as its secret. Only a digest is kept. */
  readonly content: unknown;
}

/**
 * In which game each daily puzzle was first seen. It is kept apart from the saves, so that a
 * second go at a puzzle is known for one even if the first has been deleted.
 */
@injectable()
export class SeenDailies {
  constructor(@inject(VersionedStorage) private readonly storage: VersionedStorage) {}

  /** The id of the game, if there has been one. */
  async firstSeenIn(puzzle: DailyPuzzle): Promise<string | undefined> {
    return (await this.storage.read(keyOf(puzzle), SEEN_FORMAT))?.gameId;
  }

  async add(puzzle: DailyPuzzle, gameId: string): Promise<void> {
    await this.storage.orWarn(() =>
      this.storage.write(keyOf(puzzle), { version: VERSION, gameId }),
    );
  }
}

function keyOf({ date, game, content }: DailyPuzzle): string {
  return `${SEEN}/${date}-${idFrom(game, content)}`;
}
