import { useSecondsWaited } from '@paddock/client/hooks';
import type { ReactElement } from 'react';
import { keepFocus } from './focus.ts';

/** After a second, how long something has been awaited, and the way to stop it. */
export function Waited({
  onCancel,
}: {
  readonly onCancel?: (() => void) | undefined;
}): ReactElement | null {
  const seconds = useSecondsWaited();
  if (seconds === 0) return null;
  return (
    <span className="waited">
      <span aria-hidden="true">{seconds} s</span>
      {onCancel && (
        <button type="button" onMouseDown={keepFocus} onClick={onCancel}>
          Cancel
        </button>
      )}
    </span>
  );
}
