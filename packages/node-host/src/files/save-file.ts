import { isDeepStrictEqual } from 'node:util';
import { formatRecord, messageOf, ok, parseRecord, type GameRecord } from '@paddock/engine';
import type { Warn } from '@paddock/storage';
import { keepWhatIsThere } from './keep-file.ts';
import { checkWritable, writeText } from './text-files.ts';

/**
 * A file that the user named, to which a game is saved. Its old contents are backed up beside it.
 */
export class SaveFile {
  private isClaimed = false;
  private isFailing = false;

  /**
   * @param resumed the record that the game resumes; a file that holds just this needs no backup
   */
  constructor(
    private readonly path: string,
    private readonly warn: Warn,
    private readonly resumed: GameRecord | undefined,
  ) {
    checkWritable(path);
  }

  /** A disk that fails warns once, and the game goes on. */
  readonly write = async (record: GameRecord): Promise<void> => {
    try {
      if (!this.isClaimed)
        keepWhatIsThere(this.path, this.warn, (text) =>
          isDeepStrictEqual(parseRecord(text), ok(this.resumed)),
        );
      this.isClaimed = true;
      await writeText(this.path, formatRecord(record));
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) this.warn(`${messageOf(error)} The game goes on without it.`);
      this.isFailing = true;
    }
  };
}
