import { systemClock, type Awaitable, type Clock } from '@paddock/engine';
import type { InjectionToken } from '@paddock/engine/injection';

export interface StoredText {
  readonly text: string;
  /** In milliseconds since 1970, where the medium keeps that. */
  readonly modifiedAt?: number;
}

/** One entry of a collection. Each is read apart, so that one that fails costs no other. */
export interface ListedText {
  readonly key: string;
  read(): Awaitable<StoredText | undefined>;
}

/** Texts under keys such as `settings` and `saves/ID`. A failure is an error with a sentence. */
export interface Texts {
  /** People can open what is stored here, and mend it. */
  readonly isEditable: boolean;
  /** The ids in a collection, or any `most` of them: `ID` for the key `saves/ID`. */
  ids(collection: string, most?: number): Promise<string[]>;
  /** The entries of a collection whose ids begin with `prefix`. */
  list(collection: string, prefix: string): Promise<ListedText[]>;
  read(key: string): Promise<StoredText | undefined>;
  /** Replaces the text whole, or not at all. */
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** Moves a text to where it will be neither read nor lost. Gives that place. */
  setAside(key: string): Promise<string>;
  /** Where a person would find it. */
  locate(key: string): string;
}

/** Texts that several copies of the app use at once. */
export interface KeyValueStore extends Texts {
  /**
   * Keeps other copies from doing work under the same name meanwhile. The work must wait for
   * nothing but the texts that it is given, as a browser ends a transaction that is left idle.
   */
  withLock<T>(name: string, work: (texts: Texts) => Promise<T>): Promise<T>;
  /** Reports other copies' changes, where the medium does. */
  watch?(onChange: (key: string) => void): void;
}

export interface WallClock extends Clock {
  now(): Date;
}

/** Hears of trouble that stops no game, such as a full disk. */
export type Warn = (sentence: string) => void;

export const wallClock: WallClock = { ...systemClock, now: () => new Date() };

export const KEY_VALUE_STORE: InjectionToken<KeyValueStore> = Symbol('key-value store');
export const CLOCK: InjectionToken<WallClock> = Symbol('wall clock');
export const WARN: InjectionToken<Warn> = Symbol('warn');
