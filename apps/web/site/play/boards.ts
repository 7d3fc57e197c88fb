import type { Scene } from '@paddock/client';
import { TEXT_BOARD, type ReviewProps, type TableProps, type WebBoard } from '@paddock/web-kit';
import { lazy, type ComponentType } from 'react';
import { FAMILIES } from '../families.ts';

interface Board {
  readonly Table: ComponentType<TableProps>;
  readonly isWide: boolean;
  readonly Review: ComponentType<ReviewProps> | undefined;
}

const BOARDS = new Map(FAMILIES.map((family) => [family.name, lazyBoard(family)]));
const AS_TEXT = lazyBoard(TEXT_BOARD);

export function boardOf({ board }: Scene): Board {
  return BOARDS.get(board) ?? AS_TEXT;
}

function lazyBoard({ loadTable, isWide = false, loadReview }: WebBoard): Board {
  return { Table: lazy(loadTable), isWide, Review: loadReview && lazy(loadReview) };
}
