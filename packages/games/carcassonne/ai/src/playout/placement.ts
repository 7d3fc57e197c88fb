import { DIRECTIONS, objectionTo, type LaidTile, type LaidTiles } from '@paddock/carcassonne-rules';
import { NONE } from './codes.ts';
import type { Land } from './land.ts';
import type { Tables } from './tables.ts';

/**
 * Adapts the playout board to `LaidTiles`, the interface through which placement rules see a board.
 */
export class Placement implements LaidTiles {
  /** By face, at 0,0. */
  private readonly faces: readonly LaidTile[];
  /** Caches the result of `last`, which the rules ask for at every place that is tried. */
  private recent: { tile: number; place: number; laid: LaidTile } | undefined;

  /** @param places by tile */
  constructor(
    private readonly tables: Tables,
    private readonly land: Land,
    private readonly places: Int32Array,
  ) {
    const { shapes, tileSet } = tables.terms;
    this.faces = shapes.flatMap(({ index }) =>
      DIRECTIONS.map((rotation) => tileSet.laid({ index, x: 0, y: 0, rotation })),
    );
  }

  /** Whether the placement rules allow the tile at a place where its edges already match. */
  allows(tile: number, place: number): boolean {
    const { placementRules, kinds } = this.tables;
    return !objectionTo(this.laid(tile, place), this, placementRules[kinds[tile]!]!);
  }

  last(): LaidTile {
    const tile = this.land.tileAt(this.land.lastSquare);
    const place = this.places[tile]!;
    if (this.recent?.tile !== tile || this.recent.place !== place)
      this.recent = { tile, place, laid: this.laid(tile, place) };
    return this.recent.laid;
  }

  at(x: number, y: number): LaidTile | undefined {
    const tile = this.land.tileAtCoordinates(x, y);
    return tile === NONE ? undefined : this.laid(tile, this.places[tile]!);
  }

  private laid(tile: number, place: number): LaidTile {
    const { x, y } = this.land.coordinatesOf(place >> 2);
    const { rotation, shape, edges } = this.faces[this.tables.kinds[tile]! * 4 + (place & 3)]!;
    return { x, y, rotation, shape, edges };
  }
}
