import { messageOf } from './errors.ts';
import type { Awaitable } from './result.ts';
import type { Clock } from './services.ts';

export type Attempt<T> =
  | { readonly kind: 'done'; readonly value: T }
  | { readonly kind: 'failed'; readonly reason: string }
  | { readonly kind: 'withdrawn' };

export interface Deadline {
  readonly clock: Clock;
  readonly ms: number;
}

/** Calls code that may throw or never answer, and waits no longer than the answer is wanted. */
export async function attempt<T>(
  call: (signal: AbortSignal) => Awaitable<T>,
  wanted: AbortSignal,
  deadline: Deadline | undefined,
): Promise<Attempt<T>> {
  if (wanted.aborted) return { kind: 'withdrawn' };
  const question = new AbortController();
  const finished = new AbortController();
  const cutOff = new Promise<Attempt<T>>((resolve) => {
    const cut = (result: Attempt<T>): void => {
      resolve(result);
      question.abort();
    };
    wanted.addEventListener('abort', () => cut({ kind: 'withdrawn' }), { signal: finished.signal });
    if (!deadline) return;
    const late: Attempt<T> = { kind: 'failed', reason: `timeout: no answer in ${deadline.ms} ms` };
    finished.signal.addEventListener(
      'abort',
      deadline.clock.alarm(deadline.ms, () => cut(late)),
    );
  });
  const answer = async (): Promise<Attempt<T>> => {
    try {
      return { kind: 'done', value: await call(question.signal) };
    } catch (thrown) {
      return { kind: 'failed', reason: `error: ${messageOf(thrown)}` };
    }
  };
  try {
    return await Promise.race([cutOff, answer()]);
  } finally {
    finished.abort();
  }
}
