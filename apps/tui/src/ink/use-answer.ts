import { messageOf, ok, refuse, type Result } from '@paddock/engine';
import { useEffect, useEffectEvent, useState } from 'react';

/**
 * The answer to a slow question; nothing until it comes. A question is known by its `key`: it is
 * withdrawn when that changes, and not asked while there is none.
 */
export function useAnswer<T>(
  key: string | undefined,
  ask: (signal: AbortSignal) => Promise<T>,
): Result<T> | undefined {
  const [latest, setLatest] = useState<{ key: string; answer: Result<T> }>();
  const askLatest = useEffectEvent(ask);
  useEffect(() => {
    if (key === undefined) return undefined;
    const wanted = new AbortController();
    const settle = (answer: Result<T>): void => {
      if (!wanted.signal.aborted) setLatest({ key, answer });
    };
    // A paste makes a question of each of its lines, and only the last is worth a thread.
    const timer = setTimeout(() => {
      askLatest(wanted.signal).then(
        (value) => settle(ok(value)),
        (error: unknown) => settle(refuse(messageOf(error))),
      );
    });
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [key]);
  return latest && latest.key === key ? latest.answer : undefined;
}

/** The value of an answer that has come, and is no refusal. */
export function valueOf<T>(answer: Result<T> | undefined): T | undefined {
  return answer?.ok ? answer.value : undefined;
}
