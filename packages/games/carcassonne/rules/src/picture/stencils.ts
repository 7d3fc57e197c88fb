// Which characters of a tile's picture each of its parts takes up.
import { EAST, NORTH, SOUTH, WEST, type Direction, type HalfEdge } from '../interfaces/index.ts';
import { pieceAt, type Face, type Piece } from '../tiles/face.ts';
import { turnEdge } from '../tiles/geometry.ts';
import { formatPosition } from '../tiles/notation.ts';

export type Point = readonly [column: number, row: number];

export const CENTRE: Point = [3, 1];

// prettier-ignore
export const ROADS: Readonly<Record<Direction, readonly Point[]>> = {
  [NORTH]: [[3, 0]], [EAST]: [[5, 1], [4, 1], [6, 1]],
  [SOUTH]: [[3, 2]], [WEST]: [[1, 1], [2, 1], [0, 1]],
};

// prettier-ignore
export const FIELDS: Readonly<Record<HalfEdge, Point>> = {
  NNW: [1, 0], NNE: [5, 0], ENE: [6, 0], ESE: [6, 2],
  SSE: [5, 2], SSW: [1, 2], WSW: [0, 2], WNW: [0, 0],
};

/**
 * A castle for each set of edges. `f` is where its follower stands, and `p` its pennant. The half
 * blocks keep it clear of the castles on the tiles above and below.
 */
// prettier-ignore
const CASTLES: Readonly<Record<string, string>> = {
  N:    ' █pf██ |       |       ',
  E:    '      ▄|     pf|      ▀',
  S:    '       |       | █pf██ ',
  W:    '▄      |fp     |▀      ',
  NE:   ' ██p█f█|     ██|      ▀',
  ES:   '      ▄|     ██| ██p█f█',
  SW:   '▄      |██     |█f█p██ ',
  NW:   '█f█p██ |██     |▀      ',
  NS:   ' ██p██ |  █f█  | █████ ',
  EW:   '▄     ▄|█p█f███|▀     ▀',
  NES:  ' ██████|  █f█p█| ██████',
  ESW:  '▄     ▄|█p█f███|███████',
  NSW:  '██████ |█p█f█  |██████ ',
  NEW:  '███████|█p█f███|▀     ▀',
  NESW: '███████|█p█f███|███████',
};

/** Smaller, for a tile on which two castles would otherwise seem to meet at a corner. */
// prettier-ignore
const CROWDED_CASTLES: Readonly<Record<string, string>> = {
  N:    '  pf█  |       |       ',
  E:    '      ▄|      f|      ▀',
  S:    '       |       |  pf█  ',
  W:    '▄      |f      |▀      ',
};

export function stencilOf(face: Face, castle: Piece): string[] {
  const edges = edgesOf(castle);
  const isCrowded = (castle.borders as Direction[]).some((edge) =>
    ([90, 270] as const).some((turn) => {
      const next = pieceAt(face, turnEdge(edge, turn));
      return next !== castle && next?.feature === 'castle';
    }),
  );
  return ((isCrowded && CROWDED_CASTLES[edges]) || CASTLES[edges]!).split('|');
}

export function edgesOf({ borders }: Piece): string {
  return borders.map(formatPosition).join('');
}
