import { spanOf, TILE_HEIGHT, TILE_WIDTH, type Span, type Square } from '@paddock/carcassonne';
import type { Size } from '../app-context.ts';
import { firstShown } from '../viewport.ts';

/** Room for the coordinates: a row along the top, and these columns down the side. */
export const RULER_WIDTH = 4;

/** The coordinates that are on the screen along one axis, and whether tiles lie beyond them. */
export interface Stretch extends Span {
  readonly moreBefore: boolean;
  readonly moreAfter: boolean;
}

export interface Window {
  readonly xs: Stretch;
  readonly ys: Stretch;
}

/** As many whole squares as there is room for, with `focus` near the middle. */
export function windowOn(tiles: readonly Square[], focus: Square, area: Size): Window {
  const [across, down] = [(area.columns - RULER_WIDTH) / TILE_WIDTH, (area.rows - 1) / TILE_HEIGHT];
  return {
    xs: stretch(spanOf(tiles.map(({ x }) => x)), focus.x, Math.max(1, Math.floor(across))),
    ys: stretch(spanOf(tiles.map(({ y }) => y)), focus.y, Math.max(1, Math.floor(down))),
  };
}

/** The focus that moves a window one square that way. */
export function panned({ xs, ys }: Window, way: Square): Square {
  return { x: middle(xs) + way.x, y: middle(ys) + way.y };
}

function middle({ first, length }: Span): number {
  return first + Math.floor(length / 2);
}

function stretch(laid: Span, focus: number, length: number): Stretch {
  // The next tile may go one square beyond those laid, on either side.
  const [start, total] = [laid.first - 1, laid.length + 2];
  const offset =
    total <= length ? Math.ceil((total - length) / 2) : firstShown(total, length, focus - start);
  const first = start + offset;
  return {
    first,
    length,
    moreBefore: laid.first < first,
    moreAfter: laid.first + laid.length > first + length,
  };
}
