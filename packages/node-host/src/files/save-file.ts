import { constants, copyFileSync, readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  formatRecord,
  InputError,
  messageOf,
  ok,
  parseRecord,
  type GameRecord,
} from '@paddock/engine';
import { decodeText, FILE_LIMIT_MB, type Warn } from '@paddock/storage';
import { causeOf, checkWritable, freeName, writeText } from './text-files.ts';

/** A file of the person's own that a game is written to. What it held before is kept beside it. */
export class SaveFile {
  private isClaimed = false;
  private isFailing = false;

  /** @param resumed the record that the game goes on from, which needs no keeping */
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
      if (!this.isClaimed) this.keepWhatIsThere();
      this.isClaimed = true;
      await writeText(this.path, formatRecord(record));
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) this.warn(`${messageOf(error)} The game goes on without it.`);
      this.isFailing = true;
    }
  };

  private keepWhatIsThere(): void {
    const { path, resumed } = this;
    const kept = freeName(`${path}.bak`);
    try {
      const file = statSync(path, { throwIfNoEntry: false });
      if (!file?.isFile() || file.size === 0) return;
      const mayBeResumed = resumed && file.size <= FILE_LIMIT_MB * 1e6;
      if (
        mayBeResumed &&
        isDeepStrictEqual(parseRecord(decodeText(readFileSync(path))), ok(resumed))
      )
        return;
      copyFileSync(path, kept, constants.COPYFILE_EXCL);
    } catch (error) {
      throw new InputError(`Cannot keep what ${path} holds as ${kept}: ${causeOf(error)}.`);
    }
    this.warn(`What ${path} held is kept as ${kept}.`);
  }
}
