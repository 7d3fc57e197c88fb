import type { ReactElement, ReactNode } from 'react';

interface Props {
  /** From 0 to 1. */
  readonly length: number;
  /** A rival's bar is hatched as well as paler. */
  readonly isRival?: boolean;
  /** The figure that the bar stands for. */
  readonly children: ReactNode;
}

export function Bar({ length, isRival = false, children }: Props): ReactElement {
  return (
    <span className={isRival ? 'bar rival' : 'bar'}>
      <i style={{ width: `calc((100% - 4em) * ${length})` }} />
      {children}
    </span>
  );
}
