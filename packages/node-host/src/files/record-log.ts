import { closeSync, openSync, writeFileSync } from 'node:fs';
import { InputError, type GameRecord } from '@paddock/engine';
import { causeOf, checkWritable } from './text-files.ts';

/**
 * A file of records, one a line. The old contents are replaced only when the first record is added.
 */
export class RecordLog {
  private file: number | undefined;

  constructor(private readonly path: string) {
    checkWritable(path);
  }

  add(record: GameRecord): void {
    try {
      this.file ??= openSync(this.path, 'w');
      writeFileSync(this.file, `${JSON.stringify(record)}\n`);
    } catch (error) {
      throw new InputError(`Cannot write ${this.path}: ${causeOf(error)}.`);
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }
}
