import {
  INNER,
  type Direction,
  type Feature,
  type FieldShape,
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
  /** For a field, the castles of this tile that it touches. */
  readonly castles: readonly Position[];
}

/** The pieces of a tile, as it lies on the board. */
export type Face = readonly Piece[];

export function faceOf(shape: TileShape, rotation: Direction): Face {
  const turned = (letters: string): Direction[] =>
    parseEdges(letters)
      .map((edge) => turnEdge(edge, rotation))
      .toSorted((a, b) => a - b);
  // A tile has one `INNER`. In the base set no two pieces compete for it.
  const inner = shape.abbey ? undefined : shape.castles.find((letters) => letters.length > 1);
  const castles = shape.castles.map((letters, place): Piece => {
    const castle = newPiece('castle', turned(letters));
    const pennants = Number(shape.pennant && place === 0);
    return { ...castle, name: letters === inner ? INNER : castle.name, pennants };
  });
  return [
    ...(shape.abbey ? [newPiece('abbey', [])] : []),
    ...castles,
    ...shape.roads.map((letters) => newPiece('road', turned(letters))),
    ...shape.fields.map((field) => fieldOf(field, rotation, castles)),
  ];
}

/** The piece with this name, or with this among its borders. */
export function pieceAt(face: Face, position: Position): Piece | undefined {
  return face.find(
    ({ name, borders }) => name === position || borders.includes(position as Border),
  );
}

export function terrainAt(face: Face, edge: Direction): Feature {
  return pieceAt(face, edge)?.feature ?? 'field';
}

function fieldOf(field: FieldShape, rotation: Direction, castles: readonly Piece[]): Piece {
  const halves = new Set(field.halves.map((half) => turnHalfEdge(half, rotation)));
  const borders = HALF_EDGES.filter((half) => halves.has(half));
  return { ...newPiece('field', borders), castles: field.castles.map((at) => castles[at]!.name) };
}

function newPiece(feature: Feature, borders: readonly Border[]): Piece {
  return { feature, name: borders[0] ?? INNER, borders, pennants: 0, castles: [] };
}
