import { systemClock, type Clock } from '@paddock/engine';
import type { InjectionToken } from '@paddock/engine/injection';

export interface StoredText {
  readonly text: string;
  /** In milliseconds since 1970, where the medium keeps that. */
  readonly modifiedAt?: number;
}

/** Texts under keys such as `settings` and `saves/ID`. A failure is an error with a sentence. */
export interface KeyValueStore {
  /** People can open what is stored here, and mend it. */
  readonly isEditable: boolean;
  /** The ids in a collection: `ID` for the key `saves/ID`. */
  ids(collection: string): Promise<string[]>;
  read(key: string): Promise<StoredText | undefined>;
  /** Replaces the text whole, or not at all. */
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** Moves a text to where it will be neither read nor lost. Gives that place. */
  setAside(key: string): Promise<string>;
  /** Where a person would find it. */
  locate(key: string): string;
  /** Keeps other copies of the app from doing work under the same name meanwhile. */
  withLock<T>(name: string, work: () => Promise<T>): Promise<T>;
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
