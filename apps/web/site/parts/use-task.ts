import { messageOf } from '@paddock/engine';
import { useEffect, useState } from 'react';

type Work<T> = (signal: AbortSignal) => Promise<T>;

/** Both are missing while the work is under way. */
export interface Task<T> {
  readonly value?: T;
  readonly problem?: string;
  /** The last value that any work gave, for what should not vanish while the next is awaited. */
  readonly latest?: T | undefined;
}

/** Does `work`, and withdraws it when other work takes its place; so it must come from `useCallback`. */
export function useTask<T>(work: Work<T>): Task<T> {
  const [done, setDone] = useState<Task<T> & { work?: Work<T> }>({});
  useEffect(() => {
    const wanted = new AbortController();
    const settle = (task: Task<T>): void => {
      if (!wanted.signal.aborted) setDone(({ latest }) => ({ latest, ...task, work }));
    };
    work(wanted.signal).then(
      (value) => settle({ value, latest: value }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => wanted.abort();
  }, [work]);
  return done.work === work ? done : { latest: done.latest };
}
