import type { Direction, Index, Tile, TileShape } from '../interfaces/index.ts';
import { faceOf, type Face } from './face.ts';
import { DIRECTIONS } from './geometry.ts';

export const START_INDEX: Index = '00';

/** The shapes of a game's tiles, in each of their rotations. */
export class TileSet {
  readonly #faces: ReadonlyMap<Index, readonly Face[]>;

  constructor(shapes: readonly TileShape[]) {
    this.#faces = new Map(
      shapes.map((shape) => [shape.index, DIRECTIONS.map((rotation) => faceOf(shape, rotation))]),
    );
  }

  has(index: Index): boolean {
    return this.#faces.has(index);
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
