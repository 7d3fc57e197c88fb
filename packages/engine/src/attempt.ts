import { abort } from './abort.ts';
import { Foul, messageOf } from './errors.ts';
import type { Awaitable } from './result.ts';
import type { Clock } from './services.ts';

export type Attempt<T> =
  | { readonly kind: 'done'; readonly value: T }
  | { readonly kind: 'failed'; readonly reason: string }
  | { readonly kind: 'late'; readonly reason: string }
  | { readonly kind: 'withdrawn' };

export interface Deadline {
  readonly clock: Clock;
  readonly ms: number;
}

/**
 * Calls code that may throw or never answer. It gives up at the deadline, or when `wanted` aborts.
 */
export async function attempt<T>(
  call: (signal: AbortSignal) => Awaitable<T>,
  wanted: AbortSignal,
  deadline: Deadline | undefined,
): Promise<Attempt<T>> {
  if (wanted.aborted) return { kind: 'withdrawn' };
  const question = new AbortController();
  let cut!: (result: Attempt<T>) => void;
  const cutOff = new Promise<Attempt<T>>((resolve) => {
    cut = (result) => {
      resolve(result);
      abort(question);
    };
  });
  const withdraw = (): void => cut({ kind: 'withdrawn' });
  wanted.addEventListener('abort', withdraw);
  const cancelAlarm = deadline?.clock.alarm(deadline.ms, () =>
    cut({ kind: 'late', reason: `timeout: no answer in ${deadline.ms} ms` }),
  );
  const answer = async (): Promise<Attempt<T>> => {
    try {
      return { kind: 'done', value: await call(question.signal) };
    } catch (thrown) {
      const reason = thrown instanceof Foul ? thrown.message : `error: ${messageOf(thrown)}`;
      return { kind: 'failed', reason };
    }
  };
  try {
    return await Promise.race([cutOff, answer()]);
  } finally {
    wanted.removeEventListener('abort', withdraw);
    cancelAlarm?.();
  }
}
