import type { Task } from '@paddock/client/hooks';
import type { ReactElement, ReactNode } from 'react';

interface Props<T> {
  readonly task: Task<T>;
  readonly waiting?: string;
  readonly children: (value: T) => ReactNode;
}

export function Awaited<T>({ task, waiting = 'Loading', children }: Props<T>): ReactNode {
  if (task.problem !== undefined) return <Problem>{task.problem}</Problem>;
  return task.value === undefined ? (
    <Busy progress={task.progress}>{waiting}</Busy>
  ) : (
    children(task.value)
  );
}

interface BusyProps {
  readonly children: string;
  /** From 0 to 1. */
  readonly progress?: number | undefined;
}

export function Busy({ children, progress }: BusyProps): ReactElement {
  return (
    <output className="busy">
      {children}… {progress !== undefined && <progress value={progress} aria-label={children} />}
    </output>
  );
}

export function Problem({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <p className="notice problem" role="alert">
      {children}
    </p>
  );
}
