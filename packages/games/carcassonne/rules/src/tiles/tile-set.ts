import type {
  Direction,
  Index,
  LaidTile,
  MarkKind,
  Placement,
  Tile,
  TileShape,
} from '../interfaces/index.ts';
import { faceOf, type Face } from './face.ts';
import { DIRECTIONS } from './geometry.ts';

export const START_INDEX: Index = '00';

/** The shapes of a game's tiles, in each of their rotations. */
export class TileSet {
  readonly #faces: ReadonlyMap<Index, readonly Face[]>;
  readonly #shapes: ReadonlyMap<Index, TileShape>;

  constructor(shapes: readonly TileShape[], marks: readonly MarkKind[] = []) {
    this.#shapes = new Map(shapes.map((shape) => [shape.index, shape]));
    this.#faces = new Map(
      shapes.map((shape) => [
        shape.index,
        DIRECTIONS.map((rotation) => faceOf(shape, rotation, marks)),
      ]),
    );
  }

  has(index: Index): boolean {
    return this.#faces.has(index);
  }

  /** The index must be one of the set's. */
  shape(index: Index): TileShape {
    return this.#shapes.get(index)!;
  }

  /** A tile as the rules of placement see it. */
  laid({ index, x, y, rotation }: Placement): LaidTile {
    const shape = this.shape(index);
    const cut = 4 - rotation / 90;
    return { x, y, rotation, shape, edges: shape.edges.slice(cut) + shape.edges.slice(0, cut) };
  }

  face(index: Index, rotation: Direction): Face {
    const faces = this.#faces.get(index);
    if (!faces) throw new Error(`There is no tile ${JSON.stringify(index)}.`);
    const face = faces[DIRECTIONS.indexOf(rotation)];
    if (!face) throw new Error(`A rotation is 0, 90, 180 or 270, not ${rotation}.`);
    return face;
  }

  faceOf(tile: Tile): Face {
    return this.face(tile.index(), tile.rotation);
  }
}
