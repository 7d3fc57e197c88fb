import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@paddock/engine';
import {
  decodeText,
  FILE_LIMIT_MB,
  type KeyValueStore,
  type ListedText,
  type StoredText,
  type Texts,
} from '@paddock/storage';
import { causeOf, freeName, writeText } from './text-files.ts';

/**
 * A lock left by a killed process goes stale well before another process gives up waiting for it.
 */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 150, minTimeout: 20, maxTimeout: 100, randomize: true },
  // Ignore a lost lock. The default is to crash, and the write is atomic even without the lock.
  onCompromised: (): void => {},
};

/** A folder in which the key `saves/ID` is the file `saves/ID.json`. */
export class FileStore implements KeyValueStore {
  readonly isEditable: boolean = true;

  constructor(
    private readonly folder: string,
    private readonly ending: string = '.json',
  ) {}

  locate(key: string): string {
    return join(this.folder, key + this.ending);
  }

  /** The id under which a file is kept here, if it is. */
  idOf(path: string): string | undefined {
    const isOwn = dirname(dirname(resolve(path))) === this.folder && path.endsWith(this.ending);
    return isOwn ? basename(path, this.ending) : undefined;
  }

  async ids(collection: string, most?: number): Promise<string[]> {
    const folder = join(this.folder, collection);
    const names = existsSync(folder) ? attempt('read', folder, () => readdirSync(folder)) : [];
    return names
      .filter((name) => name.endsWith(this.ending))
      .slice(0, most)
      .map((name) => name.slice(0, -this.ending.length));
  }

  async list(collection: string, prefix: string): Promise<ListedText[]> {
    return (await this.ids(collection))
      .filter((id) => id.startsWith(prefix))
      .map((id) => `${collection}/${id}`)
      .map((key) => ({ key, read: () => this.read(key) }));
  }

  async read(key: string): Promise<StoredText | undefined> {
    const path = this.locate(key);
    let file: number | undefined;
    try {
      // The History reads thousands of files, and `readFileSync` would look each one up again.
      file = openSync(path, 'r');
      const { size, mtimeMs } = fstatSync(file);
      if (size > FILE_LIMIT_MB * 1e6)
        throw new Error(`it is over the limit of ${FILE_LIMIT_MB} MB`);
      const bytes = Buffer.allocUnsafe(size);
      const text = decodeText(bytes.subarray(0, readSync(file, bytes)));
      return { text, modifiedAt: Math.round(mtimeMs) };
    } catch (error) {
      if (!existsSync(path)) return undefined;
      throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  async write(key: string, text: string): Promise<void> {
    makeFolder(dirname(this.locate(key)));
    await writeText(this.locate(key), text);
  }

  async remove(key: string): Promise<void> {
    const path = this.locate(key);
    attempt('remove', path, () => rmSync(path, { force: true }));
  }

  async setAside(key: string): Promise<string> {
    const path = this.locate(key);
    const aside = freeName(`${path}.damaged`);
    attempt('set aside the damaged', path, () => renameSync(path, aside));
    return aside;
  }

  async withLock<T>(name: string, work: (texts: Texts) => Promise<T>): Promise<T> {
    const { default: lockfile } = await import('proper-lockfile');
    const path = this.locate(name);
    makeFolder(this.folder);
    // Retry only if another process holds the lock. Other errors, such as a read-only disk, will
    // last.
    const release = await lockfile
      .lock(path, { ...LOCKING, retries: 0 })
      .catch((error: NodeJS.ErrnoException) =>
        error.code === 'ELOCKED' ? lockfile.lock(path, LOCKING) : Promise.reject(error),
      )
      .catch((error: unknown) => {
        throw new InputError(`Cannot write to ${this.folder}: ${causeOf(error)}.`);
      });
    try {
      return await work(this);
    } finally {
      await release().catch(() => {});
    }
  }
}

function makeFolder(path: string): void {
  attempt('write to', path, () => mkdirSync(path, { recursive: true }));
}

function attempt<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(`Cannot ${verb} ${path}: ${causeOf(error)}.`);
  }
}
