import {
  INNER,
  type Direction,
  type Feature,
  type FieldShape,
  type MarkKind,
  type Position,
  type TileShape,
} from '../interfaces/index.ts';
import { HALF_EDGES, turnEdge, turnHalfEdge, type Border } from './geometry.ts';
import { parseEdges } from './notation.ts';

/** One tile's share of a region. */
export interface Piece {
  readonly feature: Feature;
  readonly name: Position;
  /** In clockwise order. */
  readonly borders: readonly Border[];
  readonly pennants: number;
  readonly marks: readonly MarkKind[];
  /** Set for a garden, whose `feature` is `abbey`. */
  readonly garden?: true;
  /** For a field, the castles of this tile that it touches. */
  readonly castles: readonly Position[];
}

/** The pieces of a tile as it lies on the board, and the edges of its water, which is no piece. */
export type Face = readonly Piece[] & { readonly water: readonly Direction[] };

export type Terrain = Feature | 'water';

const ABBEY = newPiece('abbey', []);
const GARDEN: Piece = { ...ABBEY, name: 'GARDEN', garden: true };

export function faceOf(shape: TileShape, rotation: Direction, kinds: readonly MarkKind[]): Face {
  const turned = (letters: string): Direction[] =>
    parseEdges(letters)
      .map((edge) => turnEdge(edge, rotation))
      .toSorted((a, b) => a - b);
  const marks = (shape.marks ?? []).flatMap((id) => kinds.filter((kind) => kind.id === id));
  const pieceOf = (feature: Feature, letters: string, place: number): Piece => ({
    ...newPiece(feature, turned(letters)),
    marks: marks.filter((mark) => place === 0 && mark.feature === feature),
  });
  // Only one piece can be named `INNER`: the abbey, or else the sole castle that joins several
  // edges.
  const joined = shape.castles.filter((letters) => letters.length > 1);
  const inner = shape.abbey || joined.length > 1 ? undefined : joined[0];
  const castles = shape.castles.map((letters, place): Piece => {
    const castle = pieceOf('castle', letters, place);
    const pennants = Number(shape.pennant && place === 0);
    return { ...castle, name: letters === inner ? INNER : castle.name, pennants };
  });
  const pieces = [
    ...(shape.abbey ? [ABBEY] : []),
    ...(shape.garden ? [GARDEN] : []),
    ...castles,
    ...shape.roads.map((letters, place) => pieceOf('road', letters, place)),
    ...shape.fields.map((field) => fieldOf(field, rotation, castles)),
  ];
  return Object.assign(pieces, { water: turned(shape.river ?? '') });
}

/** The piece with this name, or with this among its borders. */
export function pieceAt(face: readonly Piece[], position: Position): Piece | undefined {
  return face.find(
    ({ name, borders }) => name === position || borders.includes(position as Border),
  );
}

export function terrainAt(face: Face, edge: Direction): Terrain {
  return pieceAt(face, edge)?.feature ?? (face.water.includes(edge) ? 'water' : 'field');
}

function fieldOf(field: FieldShape, rotation: Direction, castles: readonly Piece[]): Piece {
  const halves = new Set(field.halves.map((half) => turnHalfEdge(half, rotation)));
  const borders = HALF_EDGES.filter((half) => halves.has(half));
  return { ...newPiece('field', borders), castles: field.castles.map((at) => castles[at]!.name) };
}

function newPiece(feature: Feature, borders: readonly Border[]): Piece {
  const name = borders[0] ?? (feature === 'field' ? 'YARD' : INNER);
  return { feature, name, borders, pennants: 0, marks: [], castles: [] };
}
