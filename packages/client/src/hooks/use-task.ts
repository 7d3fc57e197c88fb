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
  /** Withdraws the work, or begins it again. */
  readonly setCancelled: (isCancelled: boolean) => void;
  readonly isCancelled: boolean;
}

type News<T> = Omit<Task<T>, 'setCancelled' | 'isCancelled'>;

/** Slow work, which is known by its `key`: it is withdrawn when that changes, and not done while there is none. */
export function useTask<T>(
  wantedKey: string | undefined,
  work: (asking: Required<Asking>) => Promise<T>,
): Task<T> {
  const [cancelledKey, setCancelledKey] = useState<string>();
  const isCancelled = wantedKey !== undefined && wantedKey === cancelledKey;
  const key = isCancelled ? undefined : wantedKey;
  const [task, setTask] = useState<News<T> & { readonly key?: string }>({});
  const start = useEffectEvent(work);
  useEffect(() => {
    if (key === undefined) return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    const tell = (news: News<T>): void => {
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
  return {
    ...(task.key === key ? task : { latest: task.latest }),
    isCancelled,
    setCancelled: (to) => setCancelledKey(to ? wantedKey : undefined),
  };
}
