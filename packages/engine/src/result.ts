/** A value, or a sentence that tells a person why there is none. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

export type Awaitable<T> = T | Promise<T>;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Result<never> {
  return { ok: false, reason };
}
