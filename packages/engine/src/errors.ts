import type { Result } from './result.ts';

/** What was asked for cannot be set up: an unknown name, or an impossible option. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** The input was read but is invalid: a damaged record, or an illegal move in one. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Thrown by an agent to forfeit. The message is recorded as the reason, with no prefix. */
export class Foul extends Error {
  override readonly name = 'Foul';
}

export function orThrow<T>(result: Result<T>, Failure: new (reason: string) => Error): T {
  if (result.ok) return result.value;
  throw new Failure(result.reason);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
