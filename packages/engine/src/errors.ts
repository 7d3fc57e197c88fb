import type { Result } from './result.ts';

/** What was asked for cannot be set up: an unknown name, or an impossible option. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** The input was read and does not hold: a damaged record, or an illegal move in one. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** An agent's own account of why it is out: the message is recorded as it stands. */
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
