import type { Scene } from '@paddock/client';
import { lazy, type ComponentType } from 'react';
import { CodeTable } from '../code/code-table.tsx';
import type { ReviewProps, TableProps } from './table.ts';

interface Board {
  readonly Table: ComponentType<TableProps>;
  /** It fills the window's width. */
  readonly isWide?: boolean;
  /** A page on a finished game. */
  readonly Review?: ComponentType<ReviewProps>;
}

/** Each family's components take its own kind of scene, which `scene.board` vouches for. */
const BOARDS = {
  code: { Table: CodeTable, Review: lazy(() => import('../study/review.tsx')) },
  carcassonne: {
    Table: lazy(() => import('../carcassonne/carcassonne-table.tsx')),
    isWide: true,
    Review: lazy(() => import('../carcassonne/carcassonne-review.tsx')),
  },
  text: { Table: lazy(() => import('./text-table.tsx')) },
} as unknown as Readonly<Record<string, Board>>;

export function boardOf({ board }: Scene): Board {
  return BOARDS[board]!;
}
