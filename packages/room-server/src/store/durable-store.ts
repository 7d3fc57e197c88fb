import * as fs from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { InputError, parseJson, SetupError } from '@paddock/engine';
import { causeOf, FileStore } from '@paddock/node-host';
import type { StoredText } from '@paddock/storage';
import { ROOMS } from './stored-room.ts';

/** Rooms hold secrets, so only the server's own user may read them. */
const OWN_FOLDER = { recursive: true, mode: 0o700 };
const FLUSHED = { flush: true };
/** A file starts afresh before it is this long. */
const LONGEST = 128_000;

/** That of node:fs/promises makes a file handle each time, which would be a good part of a move's cost. */
const appendFile = promisify(fs.appendFile);

/**
 * A server's folder. A write leaves the thread free, and is done only once a power cut could not
 * undo it. Each adds a line to its file, and the last whole line counts: to replace the file at
 * every move would cost twice the processor time, and several times the wait.
 */
export class DurableStore extends FileStore {
  override readonly isEditable: boolean = false;
  /** How much more may be added, for the files that are known to end with a whole line. */
  private readonly spare = new Map<string, number>();

  constructor(folder: string) {
    super(folder, '.jsonl');
    try {
      fs.mkdirSync(join(folder, ROOMS), OWN_FOLDER);
    } catch (error) {
      throw new SetupError(`Cannot keep rooms in ${folder}: ${causeOf(error)}.`);
    }
  }

  override async read(key: string): Promise<StoredText | undefined> {
    this.spare.delete(key);
    const file = await super.read(key);
    const line = file?.text.split('\n').findLast((each) => parseJson(each).ok);
    return line === undefined ? file : { ...file, text: line };
  }

  /** @param text one line. Writes to one key must not overlap. */
  override async write(key: string, text: string): Promise<void> {
    const path = this.locate(key);
    const left = (this.spare.get(key) ?? 0) - text.length;
    this.spare.delete(key);
    try {
      await (left > 0 ? appendFile(path, text, FLUSHED) : replaceFile(path, text));
    } catch (error) {
      throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
    }
    // The length is random, so that rooms which began together are not all replaced at once.
    this.spare.set(key, left > 0 ? left : (0.25 + 0.75 * Math.random()) * LONGEST - text.length);
  }

  override async remove(key: string): Promise<void> {
    this.spare.delete(key);
    await rm(draftOf(this.locate(key)), { force: true });
    await super.remove(key);
  }
}

/** write-file-atomic does not flush the folder, and would leave a file of a new name at each kill. */
async function replaceFile(path: string, text: string): Promise<void> {
  await writeFile(draftOf(path), text, FLUSHED);
  await rename(draftOf(path), path);
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

function draftOf(path: string): string {
  return `${path}.new`;
}
