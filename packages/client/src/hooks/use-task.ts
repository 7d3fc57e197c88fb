import { messageOf } from '@paddock/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Asking } from '../workers/analysis-service.ts';

/** It has neither a value nor a problem while the work is under way. */
export interface Task<T> {
  readonly value?: T;
  readonly problem?: string;
  /** From 0 to 1, where the work tells. */
  readonly progress?: number;
  /** The last value that any work gave, for what should not vanish while the next is awaited. */
  readonly latest?: T | undefined;
}

/** Slow work, which is known by its `key`: it is withdrawn when that changes, and not done while there is none. */
export function useTask<T>(
  key: string | undefined,
  work: (asking: Required<Asking>) => Promise<T>,
): Task<T> {
  const [task, setTask] = useState<Task<T> & { readonly key?: string }>({});
  const start = useEffectEvent(work);
  useEffect(() => {
    if (key === undefined) return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    const tell = (news: Task<T>): void => {
      if (!signal.aborted) setTask(({ latest }) => ({ latest, ...news, key }));
    };
    // A paste makes a question of each of its lines, and only the last is worth a worker.
    const timer = setTimeout(() => {
      start({ signal, onProgress: (progress) => tell({ progress }) }).then(
        (value) => tell({ value, latest: value }),
        (error: unknown) => tell({ problem: messageOf(error) }),
      );
    });
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [key]);
  return task.key === key ? task : { latest: task.latest };
}
