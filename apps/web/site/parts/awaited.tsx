import type { ReactElement, ReactNode } from 'react';
import type { Task } from './use-task.ts';

interface Props<T> {
  readonly task: Task<T>;
  readonly waiting?: string;
  readonly children: (value: T) => ReactNode;
}

export function Awaited<T>({ task, waiting = 'Loading', children }: Props<T>): ReactNode {
  if (task.problem !== undefined) return <Problem>{task.problem}</Problem>;
  return task.value === undefined ? <Busy>{waiting}</Busy> : children(task.value);
}

export function Busy({ children }: { readonly children: string }): ReactElement {
  return <output className="busy">{children}…</output>;
}

export function Problem({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <p className="notice problem" role="alert">
      {children}
    </p>
  );
}
