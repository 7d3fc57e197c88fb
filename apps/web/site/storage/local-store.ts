import type { KeyValueStore, StoredText, Warn } from '@paddock/storage';

const PREFIX = 'paddock:';
const UNSAVED =
  "This browser's storage is full or blocked. You can play on, but nothing new will outlast this tab.";

/** Where version 1 kept things that are still kept there. */
const KEPT_NAMES = [
  ['settings', 'setting:all'],
  ['results/', 'result:'],
] as const;

/** Version 1's games. They move, or a tab that still ran it would set their later form aside. */
const GAMES_V1 = `${PREFIX}game:`;

/** `localStorage`, in which the key `saves/ID` is `paddock:saves:ID`. */
export class LocalStore implements KeyValueStore {
  readonly isEditable: boolean = false;
  /** What the browser would not take, so that the app goes on as if it had. */
  private readonly unsaved = new Map<string, string>();
  private hasWarned = false;
  private hasAskedToPersist = false;

  constructor(private readonly warn: Warn) {
    for (const name of this.names().filter((each) => each.startsWith(GAMES_V1))) {
      const moved = this.locate(`saves/${name.slice(GAMES_V1.length)}`);
      if (this.get(moved) === undefined && this.set(moved, this.get(name)!)) this.delete(name);
    }
  }

  locate(key: string): string {
    const [from, to] = KEPT_NAMES.find(([start]) => key.startsWith(start)) ?? ['/', ':'];
    return PREFIX + key.replace(from, to);
  }

  async ids(collection: string): Promise<string[]> {
    const start = this.locate(`${collection}/`);
    return this.names().flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
  }

  async read(key: string): Promise<StoredText | undefined> {
    const text = this.get(this.locate(key));
    return text === undefined ? undefined : { text };
  }

  async write(key: string, text: string): Promise<void> {
    this.set(this.locate(key), text);
    // Some browsers ask the person, so it waits until they have something to lose.
    if (key.startsWith('results/') && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      void navigator.storage?.persist().catch(() => {});
    }
  }

  async remove(key: string): Promise<void> {
    this.delete(this.locate(key));
  }

  async setAside(key: string): Promise<string> {
    const name = this.locate(key);
    const aside = `set-aside:${name}:${Date.now()}`;
    if (this.set(aside, this.get(name) ?? '')) this.delete(name);
    return aside;
  }

  /** The work waits for nothing but this store, so it is over before the next event. */
  withLock<T>(_: string, work: () => Promise<T>): Promise<T> {
    return work();
  }

  watch(onChange: (key: string) => void): void {
    addEventListener('storage', ({ key: name }) => {
      if (!name?.startsWith(PREFIX)) return;
      const rest = name.slice(PREFIX.length);
      const [to, from] = KEPT_NAMES.find(([, start]) => rest.startsWith(start)) ?? ['/', ':'];
      onChange(rest.replace(from, to));
    });
  }

  private names(): string[] {
    return [
      ...new Set([
        ...(this.attempt(() => Object.keys(localStorage)) ?? []),
        ...this.unsaved.keys(),
      ]),
    ];
  }

  private get(name: string): string | undefined {
    return this.unsaved.get(name) ?? this.attempt(() => localStorage.getItem(name)) ?? undefined;
  }

  /** Whether the browser took it. */
  private set(name: string, text: string): boolean {
    this.unsaved.set(name, text);
    this.attempt(() => {
      localStorage.setItem(name, text);
      this.unsaved.delete(name);
    });
    return !this.unsaved.has(name);
  }

  private delete(name: string): void {
    this.unsaved.delete(name);
    this.attempt(() => localStorage.removeItem(name));
  }

  private attempt<T>(access: () => T): T | undefined {
    try {
      return access();
    } catch {
      if (!this.hasWarned) this.warn(UNSAVED);
      this.hasWarned = true;
      return undefined;
    }
  }
}
