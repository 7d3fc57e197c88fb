import type { Task } from '@paddock/client/hooks';
import type { ReactElement, ReactNode } from 'react';
import { focusIfLost } from './focus.ts';
import { Waited } from './waited.tsx';

interface Props<T> {
  readonly task: Task<T>;
  readonly waiting?: string;
  readonly children: (value: T) => ReactNode;
}

export function Awaited<T>({ task, waiting = 'Loading', children }: Props<T>): ReactNode {
  if (task.problem !== undefined) return <Problem>{task.problem}</Problem>;
  if (task.isCancelled)
    return (
      <output className="actions">
        Cancelled.
        <button type="button" ref={focusIfLost} onClick={() => task.setCancelled(false)}>
          Try again
        </button>
      </output>
    );
  return task.value === undefined ? (
    <Busy progress={task.progress} onCancel={() => task.setCancelled(true)}>
      {waiting}
    </Busy>
  ) : (
    children(task.value)
  );
}

interface BusyProps {
  readonly children: string;
  /** From 0 to 1. */
  readonly progress?: number | undefined;
  readonly onCancel?: () => void;
}

export function Busy({ children, progress, onCancel }: BusyProps): ReactElement {
  return (
    <output className="busy">
      {children}… {progress !== undefined && <progress value={progress} aria-label={children} />}
      <Waited onCancel={onCancel} />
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
