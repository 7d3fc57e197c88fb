import { InputError } from '@paddock/engine';
import type { KeyValueStore, ListedText, StoredText, Texts } from '@paddock/storage';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const DATABASE = 'paddock';
const VERSION = 1;
const TABLE = 'texts';

const FAILED = "This browser's storage is full or blocked.";

interface Schema extends DBSchema {
  [TABLE]: { key: string; value: { key: string; text: string } };
}

type Table = IDBPObjectStore<Schema, [typeof TABLE], typeof TABLE, 'readwrite'>;

/** IndexedDB. Its transactions keep tabs apart even on plain http, where there are no Web Locks. */
export class BrowserStore implements KeyValueStore {
  readonly isEditable: boolean = false;
  private readonly tabs = new BroadcastChannel(DATABASE);
  private database: Promise<IDBPDatabase<Schema>> | undefined;

  ids(collection: string, most?: number): Promise<string[]> {
    return this.transact('readonly', (texts) => texts.ids(collection, most));
  }

  list(collection: string, prefix: string): Promise<ListedText[]> {
    return this.transact('readonly', (texts) => texts.list(collection, prefix));
  }

  read(key: string): Promise<StoredText | undefined> {
    return this.transact('readonly', (texts) => texts.read(key));
  }

  write(key: string, text: string): Promise<void> {
    return this.transact('readwrite', (texts) => texts.write(key, text));
  }

  remove(key: string): Promise<void> {
    return this.transact('readwrite', (texts) => texts.remove(key));
  }

  setAside(key: string): Promise<string> {
    return this.transact('readwrite', (texts) => texts.setAside(key));
  }

  locate(key: string): string {
    return key;
  }

  withLock<T>(_: string, work: (texts: Texts) => Promise<T>): Promise<T> {
    return this.transact('readwrite', work);
  }

  watch(onChange: (key: string) => void): void {
    this.tabs.addEventListener('message', ({ data: keys }: MessageEvent<string[]>) => {
      for (const key of keys) onChange(key);
    });
  }

  /** All of the work is stored, or none of it. */
  private async transact<T>(
    mode: 'readonly' | 'readwrite',
    work: (texts: Texts) => Promise<T>,
  ): Promise<T> {
    try {
      const transaction = (await this.open()).transaction(TABLE, mode);
      const texts = new TransactionTexts(transaction.store);
      const working = work(texts).catch((error: unknown) => {
        // The browser aborts it only for an error of its own.
        if (!(error instanceof DOMException)) transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([working, transaction.done]);
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes none
      if (texts.changed.length > 0) this.tabs.postMessage(texts.changed);
      return result;
    } catch (cause) {
      throw cause instanceof DOMException ? new InputError(FAILED, { cause }) : cause;
    }
  }

  /** A connection is made anew once it has been lost, as when someone clears the site's data. */
  private open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.database = undefined);
    return (this.database ??= openDB<Schema>(DATABASE, VERSION, {
      upgrade: (database) => void database.createObjectStore(TABLE, { keyPath: 'key' }),
      terminated: forget,
      blocking: (_, __, { target }) => {
        (target as IDBDatabase).close();
        forget();
      },
    }).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }
}

/** The texts as one transaction has them. */
class TransactionTexts implements Texts {
  readonly isEditable: boolean = false;
  readonly changed: string[] = [];

  constructor(private readonly table: Table) {}

  async ids(collection: string, most?: number): Promise<string[]> {
    const keys = await this.table.getAllKeys(startingWith(`${collection}/`), most);
    return keys.map((key) => key.slice(collection.length + 1));
  }

  async list(collection: string, prefix: string): Promise<ListedText[]> {
    const rows = await this.table.getAll(startingWith(`${collection}/${prefix}`));
    return rows.map((row) => ({ key: row.key, read: () => row }));
  }

  read(key: string): Promise<StoredText | undefined> {
    return this.table.get(key);
  }

  async write(key: string, text: string): Promise<void> {
    await this.table.put({ key, text });
    this.changed.push(key);
  }

  async remove(key: string): Promise<void> {
    await this.table.delete(key);
    this.changed.push(key);
  }

  async setAside(key: string): Promise<string> {
    const aside = `set-aside/${key}/${Date.now()}`;
    await this.write(aside, (await this.read(key))?.text ?? '');
    await this.remove(key);
    return aside;
  }

  locate(key: string): string {
    return key;
  }
}

function startingWith(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start}\uffff`);
}
