import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf, ok, refuse, type Result } from '@paddock/engine';
import { causeOf, readText, writeText } from './text-files.ts';
import { homeFolder, makeFolder, setAside, type Warn } from './home.ts';

export interface StoredFormat<T extends Versioned> {
  readonly file: string;
  /** What there is before anything is stored. Its version is the newest that can be read. */
  readonly empty: T;
  read(json: unknown): Result<T>;
}

interface Versioned {
  readonly version: number;
}

/** A lock that a killed copy left behind goes stale well before another gives up waiting. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 150, minTimeout: 20, maxTimeout: 100, randomize: true },
  // The write is atomic even so, which is better than the crash that is the default.
  onCompromised: (): void => {},
};

/** Reads one of the app's own JSON files. It throws if the disk fails, and refuses what is damaged. */
export async function readStored(path: string, newest: number): Promise<Result<unknown>> {
  let json: unknown;
  try {
    json = JSON.parse(await readText(path));
  } catch (error) {
    if (error instanceof SyntaxError) return refuse('It is not valid JSON.');
    if (error instanceof InputError) return refuse('It is too large.');
    throw error;
  }
  const version = (json as Partial<Versioned> | null)?.version;
  if (typeof version !== 'number' || version <= newest) return ok(json);
  throw new InputError(`${path} needs a newer Paddock than this one, and is left as it is.`);
}

/** A file in the app's folder that several copies may change at once. It warns, and never throws. */
export class StoredFile<T extends Versioned> {
  readonly path: string;

  constructor(
    private readonly format: StoredFormat<T>,
    private readonly warn: Warn,
  ) {
    this.path = join(homeFolder(), format.file);
  }

  async read(): Promise<T> {
    try {
      const stored = await this.load();
      // Another copy may be mending it, so it is looked at again under the lock.
      return stored.ok ? stored.value : await this.whileLocked(() => this.recover());
    } catch (error) {
      this.warn(messageOf(error));
      return this.format.empty;
    }
  }

  /** Changes what the file holds at this moment, whoever wrote it. False if it could not. */
  async update(change: (stored: T) => T): Promise<boolean> {
    try {
      makeFolder(dirname(this.path));
      await this.whileLocked(async () => {
        const changed = change(await this.recover());
        await writeText(this.path, `${JSON.stringify(changed, undefined, 2)}\n`);
      });
      return true;
    } catch (error) {
      this.warn(messageOf(error));
      return false;
    }
  }

  private async load(): Promise<Result<T>> {
    const { format, path } = this;
    if (!existsSync(path)) return ok(format.empty);
    const json = await readStored(path, format.empty.version);
    return json.ok ? format.read(json.value) : json;
  }

  private async recover(): Promise<T> {
    const stored = await this.load();
    if (stored.ok) return stored.value;
    this.warn(setAside(this.path, stored.reason));
    return this.format.empty;
  }

  private async whileLocked<R>(work: () => Promise<R>): Promise<R> {
    const { default: lockfile } = await import('proper-lockfile');
    // Only a lock that is taken is worth waiting for: a read-only disk stays so.
    const release = await lockfile
      .lock(this.path, { ...LOCKING, retries: 0 })
      .catch((error: NodeJS.ErrnoException) =>
        error.code === 'ELOCKED' ? lockfile.lock(this.path, LOCKING) : Promise.reject(error),
      )
      .catch((error: unknown) => {
        throw new InputError(`Cannot write ${this.path}: ${causeOf(error)}.`);
      });
    try {
      return await work();
    } finally {
      await release().catch(() => {});
    }
  }
}
