import type { CarcassonneMove, CarcassonneView, TileSet } from '@paddock/carcassonne';
import { Cursor } from '@paddock/carcassonne-ui';
import { useMemo, useState } from 'react';

/** The move that a person is looking at. It starts afresh with each view, and follows a hint. */
export function useCursor(
  tileSet: TileSet,
  view: CarcassonneView,
  isAsked: boolean,
  advised: CarcassonneMove | undefined,
): [Cursor | undefined, (to: Cursor) => void] {
  const start = useMemo(() => {
    if (!isAsked) return undefined;
    const cursor = Cursor.open(tileSet, view);
    return advised ? cursor.goTo(advised) : cursor;
  }, [tileSet, view, isAsked, advised]);
  const [moved, setMoved] = useState<{ from: Cursor | undefined; to: Cursor }>();
  return [start && moved?.from === start ? moved.to : start, (to) => setMoved({ from: start, to })];
}
