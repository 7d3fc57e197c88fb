import { ok, refuse, type Result } from '@paddock/engine';
import type * as z from 'zod/mini';

/** Where a stored value was found. */
export interface Source {
  readonly key: string;
  /** In milliseconds since 1970, where the medium keeps that. */
  readonly modifiedAt?: number | undefined;
}

/** How one kind of thing is stored as JSON. */
export interface Format<T> {
  /** People write it by hand, so a mistake in it is theirs to mend. */
  readonly isHandWritten?: boolean;
  isNewer(json: unknown): boolean;
  /** Reads any version up to the present one. */
  read(json: unknown, source: Source): Result<T>;
}

export function hasVersionAbove(newest: number, json: unknown): boolean {
  const version = (json as { version?: unknown } | null | undefined)?.version;
  return typeof version === 'number' && version > newest;
}

/** The format of something that has had one version, which `schema` describes. */
export function formatOf<T>(version: number, schema: z.ZodMiniType<T>): Format<T> {
  return {
    isNewer: (json) => hasVersionAbove(version, json),
    read(json) {
      const { data } = schema.safeParse(json);
      return data ? ok(data) : refuse('Some of its fields are unreadable.');
    },
  };
}

/** `ID`, for the key `saves/ID`. */
export function idIn(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}
