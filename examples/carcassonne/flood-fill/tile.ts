import {
  INNER,
  type Direction,
  type Feature,
  type Index,
  type Position,
  type Tile,
  type TileShape,
} from 'paddock/carcassonne';

export const EDGES: readonly Direction[] = [0, 90, 180, 270];
export const HALVES = ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW'] as const;

export interface Piece {
  readonly tile: ShapedTile;
  readonly feature: Feature;
  readonly name: Position;
  /** The edges or half-edges that it reaches, as the tile lies. */
  readonly sides: readonly Position[];
  readonly pennant: boolean;
  /** The castles that a field touches. */
  readonly castles: readonly Piece[];
}

/** A tile that knows its own pieces. */
export class ShapedTile implements Tile {
  readonly pieces: readonly Piece[];

  constructor(
    private readonly shape: TileShape,
    readonly x: number,
    readonly y: number,
    readonly rotation: Direction,
  ) {
    const quarters = rotation / 90;
    const edges = (letters: string): Direction[] =>
      EDGES.filter((_, edge) => letters.includes('NESW'.charAt((edge + 4 - quarters) % 4)));
    const piece = (feature: Feature, sides: readonly Position[]): Piece => {
      const isInner = feature === 'abbey' || (feature === 'castle' && sides.length > 1);
      const pennant = feature === 'castle' && shape.pennant;
      return {
        tile: this,
        feature,
        name: isInner ? INNER : sides[0]!,
        sides,
        pennant,
        castles: [],
      };
    };
    const castles = shape.castles.map((letters) => piece('castle', edges(letters)));
    const fields = shape.fields.map((field) => {
      const sides = HALVES.filter((_, half) =>
        field.halves.includes(HALVES.at(half - 2 * quarters)!),
      );
      return { ...piece('field', sides), castles: field.castles.map((place) => castles[place]!) };
    });
    const roads = shape.roads.map((letters) => piece('road', edges(letters)));
    this.pieces = [...castles, ...roads, ...fields, ...(shape.abbey ? [piece('abbey', [])] : [])];
  }

  index(): Index {
    return this.shape.index;
  }

  equal(other: Tile): boolean {
    const isHere = other.x === this.x && other.y === this.y;
    return isHere && other.rotation === this.rotation && other.index() === this.index();
  }

  pieceAt(position: Position): Piece | undefined {
    return this.pieces.find(({ name, sides }) => name === position || sides.includes(position));
  }
}
