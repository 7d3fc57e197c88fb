import { slideToShow } from '@paddock/carcassonne-presenter';
import {
  spanOf,
  TILE_HEIGHT,
  TILE_WIDTH,
  type Span,
  type Square,
} from '@paddock/carcassonne-rules';
import { firstShown, type Size } from '@paddock/terminal-kit';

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

/** As many whole squares as fit, around the first of `wanted` and with what it can of the rest. */
export function windowOn(tiles: readonly Square[], wanted: readonly Square[], area: Size): Window {
  const [across, down] = [(area.columns - RULER_WIDTH) / TILE_WIDTH, (area.rows - 1) / TILE_HEIGHT];
  const along = (axis: keyof Square, room: number): Stretch =>
    stretch(
      spanOf(tiles.map((tile) => tile[axis])),
      wanted.map((square) => square[axis]),
      Math.max(1, Math.floor(room)),
    );
  return { xs: along('x', across), ys: along('y', down) };
}

/** The focus that moves a window one square that way. */
export function panned({ xs, ys }: Window, way: Square): Square {
  return { x: middle(xs) + way.x, y: middle(ys) + way.y };
}

/** Arrows that lead from a window to a square; none for one that it shows. */
export function wayTo({ x, y }: Square, { xs, ys }: Window): string {
  return arrow(y, ys, '↑', '↓') + arrow(x, xs, '←', '→');
}

function arrow(at: number, { first, length }: Span, before: string, after: string): string {
  return at < first ? before : at >= first + length ? after : '';
}

function middle({ first, length }: Span): number {
  return first + Math.floor(length / 2);
}

function stretch(laid: Span, wanted: readonly number[], length: number): Stretch {
  // The next tile may go one square beyond those laid, on either side.
  const [start, total] = [laid.first - 1, laid.length + 2];
  const offset =
    total <= length
      ? Math.ceil((total - length) / 2)
      : firstShown(total, length, wanted[0]! - start);
  const first = slideToShow(
    { start: start + offset, length },
    // Looking on past the board's edge moves nothing.
    wanted.filter((square) => square >= start && square < start + total),
  );
  return {
    first,
    length,
    moreBefore: laid.first < first,
    moreAfter: laid.first + laid.length > first + length,
  };
}
