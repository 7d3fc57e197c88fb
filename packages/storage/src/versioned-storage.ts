import { InputError, messageOf, parseJson, refuse, type Result } from '@paddock/engine';
import { inject, injectable } from '@paddock/engine/injection';
import * as z from 'zod/mini';
import {
  KEY_VALUE_STORE,
  WARN,
  type KeyValueStore,
  type StoredText,
  type Warn,
} from './adapters.ts';

/** How one kind of thing is stored as JSON. */
export interface Format<T> {
  /** People write it by hand, so a mistake in it is theirs to mend. */
  readonly isHandWritten?: boolean;
  isNewer(json: unknown): boolean;
  /** Reads any version up to the present one. */
  read(json: unknown, entry: StoredText & { readonly key: string }): Result<T>;
}

const versioned = z.object({ version: z.number() });

export function hasVersionAbove(newest: number, json: unknown): boolean {
  return (versioned.safeParse(json).data?.version ?? 0) > newest;
}

/** JSON in a key-value store. What is damaged is set aside, and what is newer is left alone. */
@injectable()
export class VersionedStorage {
  private readonly listeners = new Set<(key: string, isOwn: boolean) => void>();
  private readonly warned = new Set<string>();

  constructor(
    @inject(KEY_VALUE_STORE) readonly store: KeyValueStore,
    @inject(WARN) private readonly warn: Warn,
  ) {
    store.watch?.((key) => this.announce(key, false));
  }

  /** Throws if something is there that cannot be read and must not be overwritten. */
  async load<T>(key: string, format: Format<T>): Promise<T | undefined> {
    const { store } = this;
    const entry = await store.read(key);
    if (!entry) return undefined;
    const json = await readJson(entry.text);
    if (json.ok && format.isNewer(json.value)) {
      throw new InputError(
        `${store.locate(key)} needs a newer Paddock than this one, and is left as it is.`,
      );
    }
    const value = json.ok ? format.read(json.value, { ...entry, key }) : json;
    if (value.ok) return value.value;
    if (format.isHandWritten && store.isEditable) {
      throw new InputError(`${store.locate(key)} is not used until it is mended. ${value.reason}`);
    }
    this.warn(await this.setAside(key, value.reason));
    return undefined;
  }

  /** Like `load`, but warns instead of throwing. */
  read<T>(key: string, format: Format<T>): Promise<T | undefined> {
    return this.orWarn(() => this.load(key, format));
  }

  async readAll<T>(collection: string, format: Format<T>): Promise<T[]> {
    const values: T[] = [];
    for (const id of (await this.orWarn(() => this.store.ids(collection))) ?? []) {
      const value = await this.read(`${collection}/${id}`, format);
      if (value !== undefined) values.push(value);
    }
    return values;
  }

  async write(key: string, value: object): Promise<void> {
    const text = JSON.stringify(value, undefined, this.store.isEditable ? 2 : 0);
    await this.store.write(key, `${text}\n`);
    this.announce(key, true);
  }

  async remove(key: string): Promise<void> {
    await this.store.remove(key);
    this.announce(key, true);
  }

  /** @returns the sentence that says so */
  async setAside(key: string, reason: string): Promise<string> {
    return `A damaged ${this.store.isEditable ? 'file was' : 'entry has been'} set aside as ${await this.store.setAside(key)}. ${reason}`;
  }

  /** Does work that play can go on without. Each kind of failure is told once. */
  async orWarn<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      const sentence = messageOf(error);
      if (!this.warned.has(sentence)) this.warn(sentence);
      this.warned.add(sentence);
      return undefined;
    }
  }

  /** Hears of every change, this copy's and others'. */
  subscribe(listener: (key: string, isOwn: boolean) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private announce(key: string, isOwn: boolean): void {
    for (const listener of this.listeners) listener(key, isOwn);
  }
}

async function readJson(text: string): Promise<Result<unknown>> {
  const json = parseJson(text);
  return json.ok
    ? json
    : refuse((await import('./json-mistake.ts')).describeMistake(text) ?? json.reason);
}
