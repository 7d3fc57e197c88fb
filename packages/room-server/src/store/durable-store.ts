import { mkdirSync } from 'node:fs';
import { open, rename, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, SetupError } from '@paddock/engine';
import { causeOf, FileStore } from '@paddock/node-host';
import { ROOMS } from './stored-room.ts';

/** Rooms hold secrets, so only the server's own user may read them. */
const OWN_FOLDER = { recursive: true, mode: 0o700 };

/**
 * A server's folder. Its writes leave the thread free, and are done only once a power cut could not
 * undo them. write-file-atomic would cost twice the processor time, and leave a file at each kill.
 */
export class DurableStore extends FileStore {
  override readonly isEditable: boolean = false;

  private constructor(
    folder: string,
    private readonly rooms: FileHandle | undefined,
  ) {
    super(folder);
  }

  static async open(folder: string): Promise<DurableStore> {
    const rooms = join(folder, ROOMS);
    try {
      mkdirSync(rooms, OWN_FOLDER);
      // Windows cannot flush a folder.
      return new DurableStore(folder, process.platform === 'win32' ? undefined : await open(rooms));
    } catch (error) {
      throw new SetupError(`Cannot keep rooms in ${folder}: ${causeOf(error)}.`);
    }
  }

  override async write(key: string, text: string): Promise<void> {
    const path = this.locate(key);
    try {
      await writeFile(draftOf(path), text, { flush: true });
      await rename(draftOf(path), path);
      await this.rooms?.sync();
    } catch (error) {
      await rm(draftOf(path), { force: true }).catch(() => {});
      throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
    }
  }

  override async remove(key: string): Promise<void> {
    await rm(draftOf(this.locate(key)), { force: true });
    await super.remove(key);
  }

  async close(): Promise<void> {
    await this.rooms?.close();
  }
}

function draftOf(path: string): string {
  return `${path}.new`;
}
