import { messageOf } from '@paddock/engine';
import { inject, injectable } from '@paddock/engine/injection';
import { KEY_VALUE_STORE, WARN, type KeyValueStore, type Warn } from './adapters.ts';
import type { Format } from './format.ts';
import { JsonEntries } from './json-entries.ts';

/** The entries that all copies of the app share: their locks, and the news of their changes. */
@injectable()
export class VersionedStorage extends JsonEntries {
  private readonly listeners = new Set<(key: string, isOwn: boolean) => void>();

  constructor(
    @inject(KEY_VALUE_STORE) override readonly store: KeyValueStore,
    @inject(WARN) warn: Warn,
  ) {
    super(store, onceEach(warn), (key) => this.announce(key, true));
    store.watch?.((key) => this.announce(key, false));
  }

  /** Like `load`, but warns instead of throwing. */
  read<T>(key: string, format: Format<T>): Promise<T | undefined> {
    return this.orWarn(() => this.load(key, format));
  }

  /** Reads and writes with no other copy's work of this name in between. See `KeyValueStore`. */
  async withLock<T>(name: string, work: (entries: JsonEntries) => Promise<T>): Promise<T> {
    const changed: string[] = [];
    const result = await this.store.withLock(name, (texts) =>
      work(new JsonEntries(texts, this.warn, (key) => changed.push(key))),
    );
    for (const key of changed) this.announce(key, true);
    return result;
  }

  /** Does work that play can go on without. */
  async orWarn<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.warn(messageOf(error));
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

function onceEach(warn: Warn): Warn {
  const told = new Set<string>();
  return (sentence) => {
    if (!told.has(sentence)) warn(sentence);
    told.add(sentence);
  };
}
