import { Store } from '@paddock/ui/store';
import * as z from 'zod/mini';

const PREFIX = 'paddock:';
const UNSAVED =
  "This browser's storage is full or blocked. You can play on, but nothing new will outlast this tab.";

export const trouble = new Store({ warning: '' });

/** What the browser would not take, so that the app goes on as if it had. */
const unsaved = new Map<string, string>();
const warned = new Set<string>();

/** Things of one kind in the browser's storage, each under a key of its own and with a version. */
export class Vault<T extends object> {
  private readonly prefix: string;

  constructor(
    private readonly kind: string,
    private readonly version: number,
    private readonly schema: z.ZodMiniType<T>,
  ) {
    this.prefix = `${PREFIX}${kind}:`;
  }

  /** One that is damaged, or newer than this app, is set aside under another key. */
  read(id: string): T | undefined {
    const key = this.prefix + id;
    const text = unsaved.get(key) ?? attempt(() => localStorage.getItem(key));
    if (typeof text !== 'string') return undefined;
    const value = this.parse(text);
    if (value) return value;
    attempt(() => {
      localStorage.setItem(`set-aside:${key}:${Date.now()}`, text);
      localStorage.removeItem(key);
    });
    warnOnce(`A stored ${this.kind} is damaged or needs a newer Paddock, and has been set aside.`);
    return undefined;
  }

  readAll(): T[] {
    const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => this.read(key.slice(this.prefix.length)) ?? []);
  }

  write(id: string, value: T): void {
    const [key, text] = [this.prefix + id, JSON.stringify({ version: this.version, ...value })];
    unsaved.set(key, text);
    attempt(() => {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }

  remove(id: string): void {
    unsaved.delete(this.prefix + id);
    attempt(() => localStorage.removeItem(this.prefix + id));
  }

  private parse(text: string): T | undefined {
    try {
      const json: unknown = JSON.parse(text);
      z.object({ version: z.literal(this.version) }).parse(json);
      return this.schema.parse(json);
    } catch {
      return undefined;
    }
  }
}

function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    warnOnce(UNSAVED);
    return undefined;
  }
}

function warnOnce(warning: string): void {
  if (warned.has(warning)) return;
  warned.add(warning);
  // Storage is read while screens are drawn, when no store may change.
  queueMicrotask(() => trouble.update({ warning }));
}
