import {
  EAST,
  east,
  INNER,
  NORTH,
  north,
  SOUTH,
  south,
  WEST,
  west,
  type Direction,
  type HalfEdge,
  type Position,
  type Spot,
} from '../interfaces/index.ts';

export interface Square {
  readonly x: number;
  readonly y: number;
}

/** Where a piece meets the next tile. */
export type Border = Direction | HalfEdge;

export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
export const HALF_EDGES = ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW'] as const;
export const POSITIONS: readonly Position[] = [
  ...DIRECTIONS,
  INNER,
  ...HALF_EDGES,
  'YARD',
  'GARDEN',
];

export function turnEdge(edge: Direction, rotation: Direction): Direction {
  return ((edge + rotation) % 360) as Direction;
}

export function turnHalfEdge(half: HalfEdge, rotation: Direction): HalfEdge {
  return HALF_EDGES[(HALF_EDGES.indexOf(half) + rotation / 45) % 8]!;
}

export function edgeOf(half: HalfEdge): Direction {
  return DIRECTIONS[HALF_EDGES.indexOf(half) >> 1]!;
}

export function beside({ x, y }: Square, edge: Direction): Square {
  if (edge === NORTH || edge === SOUTH) return { x, y: edge === NORTH ? north(y) : south(y) };
  return { x: edge === EAST ? east(x) : west(x), y };
}

/** The same border, as the neighbouring tile names it. */
export function across(square: Square, border: Border): Spot {
  if (typeof border === 'number') {
    return { ...beside(square, border), position: turnEdge(border, 180) };
  }
  // Both tiles list their half-edges clockwise, so along a shared edge the two halves swap.
  const position = HALF_EDGES[HALF_EDGES.indexOf(turnHalfEdge(border, 180)) ^ 1]!;
  return { ...beside(square, edgeOf(border)), position };
}

/** The square and the eight around it. */
export function blockAround({ x, y }: Square): Square[] {
  return [north(y), y, south(y)].flatMap((row) =>
    [west(x), x, east(x)].map((column) => ({ x: column, y: row })),
  );
}

export function isSameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return isSameSquare(a, b) && a.position === b.position;
}

export function byReadingOrder(a: Square, b: Square): number {
  return a.y - b.y || a.x - b.x;
}
