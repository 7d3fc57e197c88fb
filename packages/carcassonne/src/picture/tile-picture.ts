import {
  EAST,
  NORTH,
  SOUTH,
  WEST,
  type Direction,
  type Feature,
  type Follower,
  type HalfEdge,
  type Position,
} from '../interfaces/index.ts';
import { pieceAt, type Face, type Piece } from '../tiles/face.ts';
import { turnEdge } from '../tiles/geometry.ts';
import { formatPosition } from '../tiles/notation.ts';

/** A character is about twice as tall as it is wide, so a tile of this size looks square. */
export const TILE_WIDTH = 7;
export const TILE_HEIGHT = 3;

/** One character of a picture. The glyph says it all; the rest is for those who have colours. */
export interface Cell {
  readonly glyph: string;
  /** There is none off the tiles. */
  readonly ground?: Feature;
  readonly figure?: Follower | 'pennant' | 'marker';
}

export type Picture = Cell[][];
type Point = readonly [column: number, row: number];

const CENTRE: Point = [3, 1];

// prettier-ignore
const ROADS: Readonly<Record<Direction, readonly Point[]>> = {
  [NORTH]: [[3, 0]], [EAST]: [[5, 1], [4, 1], [6, 1]],
  [SOUTH]: [[3, 2]], [WEST]: [[1, 1], [2, 1], [0, 1]],
};

// prettier-ignore
const FIELDS: Readonly<Record<HalfEdge, Point>> = {
  NNW: [1, 0], NNE: [5, 0], ENE: [6, 0], ESE: [6, 2],
  SSE: [5, 2], SSW: [1, 2], WSW: [0, 2], WNW: [0, 0],
};

const BENDS: Readonly<Record<string, string>> = {
  NS: '║',
  EW: '═',
  NE: '╚',
  ES: '╔',
  SW: '╗',
  NW: '╝',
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

export function drawFace(face: Face): Picture {
  const picture = blankPicture({ glyph: '·', ground: 'field' });
  const roads = face.filter((piece) => piece.feature === 'road');
  for (const edge of roads.flatMap((road) => road.borders as Direction[])) {
    const glyph = edge === NORTH || edge === SOUTH ? '║' : '═';
    for (const [column, row] of ROADS[edge]) picture[row]![column] = { glyph, ground: 'road' };
  }
  if (roads.length > 0) {
    const bend = roads.length === 1 ? BENDS[edgesOf(roads[0]!)] : undefined;
    picture[CENTRE[1]]![CENTRE[0]] = { glyph: bend ?? '●', ground: 'road' };
  }
  for (const piece of face) {
    if (piece.feature === 'castle') drawCastle(picture, face, piece);
    if (piece.feature === 'abbey') write(picture, '[+]', { ground: 'abbey' });
  }
  return picture;
}

/** Puts a glyph where the follower of a piece stands. */
export function mark(picture: Picture, face: Face, position: Position, cell: Cell): void {
  const piece = pieceAt(face, position)!;
  const [column, row] = standOf(face, piece);
  picture[row]![column] = { ...cell, ground: piece.feature };
}

export function blankPicture(cell: Cell = { glyph: ' ' }): Picture {
  return Array.from({ length: TILE_HEIGHT }, () => Array<Cell>(TILE_WIDTH).fill(cell));
}

/** Writes across the middle of a tile's picture. */
export function write(picture: Picture, text: string, style: Omit<Cell, 'glyph'>): void {
  const cells = Array.from(text.slice(0, TILE_WIDTH), (glyph) => ({ glyph, ...style }));
  picture[CENTRE[1]]!.splice(Math.floor((TILE_WIDTH - cells.length) / 2), cells.length, ...cells);
}

function drawCastle(picture: Picture, face: Face, castle: Piece): void {
  for (const [row, line] of stencilOf(face, castle).entries()) {
    for (const [column, glyph] of line.split('').entries()) {
      if (glyph === ' ') continue;
      picture[row]![column] =
        glyph === 'p' && castle.pennants > 0
          ? { glyph: '*', ground: 'castle', figure: 'pennant' }
          : { glyph: glyph.replace(/[pf]/, '█'), ground: 'castle' };
    }
  }
}

function standOf(face: Face, piece: Piece): Point {
  switch (piece.feature) {
    case 'abbey':
      return CENTRE;
    case 'road':
      return ROADS[piece.borders[0] as Direction][0]!;
    case 'field':
      return FIELDS[piece.name as HalfEdge];
    case 'castle': {
      const stencil = stencilOf(face, piece);
      const row = stencil.findIndex((line) => line.includes('f'));
      return [stencil[row]!.indexOf('f'), row];
    }
  }
}

function stencilOf(face: Face, castle: Piece): string[] {
  const edges = edgesOf(castle);
  const isCrowded = (castle.borders as Direction[]).some((edge) =>
    ([90, 270] as const).some((turn) => {
      const next = pieceAt(face, turnEdge(edge, turn));
      return next !== castle && next?.feature === 'castle';
    }),
  );
  return ((isCrowded && CROWDED_CASTLES[edges]) || CASTLES[edges]!).split('|');
}

function edgesOf({ borders }: Piece): string {
  return borders.map(formatPosition).join('');
}
