import { useStdout } from 'ink';
import { useEffect, useReducer } from 'react';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export function useWindowSize(): Size {
  const { stdout } = useStdout();
  const [, redraw] = useReducer((resizes: number) => resizes + 1, 0);
  useEffect(() => {
    stdout.on('resize', redraw);
    return () => void stdout.off('resize', redraw);
  }, [stdout]);
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
}
