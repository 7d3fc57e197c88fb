// Where the camera should be. Sizes are in pixels.
import { slideToShow } from '@paddock/carcassonne-presenter';
import type { Square } from '@paddock/carcassonne-rules';

/** A finger needs 44. */
export const TARGET = 46;
export const TILE_SIZES = { least: 10, fitted: 110, most: 260 };
/** At the top, the zoom buttons cover this much. */
export const TOOLS = 48;
const MARGIN = 4;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The corner of square 0,0 in the frame, and the side of a tile. */
export interface Shot extends Point {
  readonly tile: number;
}

/** What the camera is to show. */
export interface Aim {
  /** The most important first. */
  readonly squares: readonly Square[];
  /** The least that a tile may measure. Without it, the camera goes as far out as they need. */
  readonly tile?: number;
  /** The first square goes in the middle. */
  readonly isCloseUp?: boolean;
}

/** The largest tile at which all of these are in the frame, with half a square around them. */
export function tileToFit(squares: readonly Square[], frame: Point): number {
  const sizes = (['x', 'y'] as const).map((axis) => {
    const { low, high } = boundsOf(squares, axis);
    return roomOn(axis, frame).length / (high - low + 0.5);
  });
  return Math.max(TILE_SIZES.least, Math.min(TILE_SIZES.fitted, ...sizes));
}

/** With these squares in the middle of the frame. */
export function centredOn(squares: readonly Square[], tile: number, frame: Point): Shot {
  return shotBy(tile, frame, (axis, length) => {
    const { low, high } = boundsOf(squares, axis);
    return (low + high - length) / 2;
  });
}

/** With no more of the empty table in the frame than there must be. */
export function keptOver(board: readonly Square[], shot: Shot, frame: Point): Shot {
  return shotBy(shot.tile, frame, (axis, length) => {
    const { low, high } = boundsOf(board, axis);
    if (high - low <= length) return (low + high - length) / 2;
    return Math.max(low, Math.min(high - length, startOf(shot, axis, frame)));
  });
}

export function slidTo(squares: readonly Square[], shot: Shot, frame: Point): Shot {
  return shotBy(shot.tile, frame, (axis, length) =>
    slideToShow(
      { start: startOf(shot, axis, frame), length },
      squares.map((square) => square[axis]),
    ),
  );
}

/** Zoomed, with one square staying where it is. */
export function zoomedAbout(square: Square, tile: number, shot: Shot): Shot {
  const { x, y } = middleOf(square, shot);
  return { x: x - (square.x + 0.5) * tile, y: y - (square.y + 0.5) * tile, tile };
}

export function middleOf(square: Square, { x, y, tile }: Shot): Point {
  return { x: x + (square.x + 0.5) * tile, y: y + (square.y + 0.5) * tile };
}

/** @param start the first square in the frame, given how many there is room for */
function shotBy(
  tile: number,
  frame: Point,
  start: (axis: keyof Point, length: number) => number,
): Shot {
  const along = (axis: keyof Point): number => {
    const { from, length } = roomOn(axis, frame);
    return from - start(axis, length / tile) * tile;
  };
  return { x: along('x'), y: along('y'), tile };
}

function startOf(shot: Shot, axis: keyof Point, frame: Point): number {
  return (roomOn(axis, frame).from - shot[axis]) / shot.tile;
}

function roomOn(axis: keyof Point, frame: Point): { from: number; length: number } {
  const from = axis === 'y' ? TOOLS : MARGIN;
  return { from, length: Math.max(1, frame[axis] - from - MARGIN) };
}

function boundsOf(squares: readonly Square[], axis: keyof Point): { low: number; high: number } {
  const all = squares.map((square) => square[axis]);
  return { low: Math.min(...all), high: Math.max(...all) + 1 };
}
