import type { Direction, Index, Placement, Tile } from '../interfaces/index.ts';

export class PlacedTile implements Tile {
  readonly x: number;
  readonly y: number;
  readonly rotation: Direction;
  private readonly shape: Index;

  constructor({ index, x, y, rotation }: Placement) {
    this.shape = index;
    this.x = x;
    this.y = y;
    this.rotation = rotation;
    // Frozen, because every later version of the graph shares this object with its callers.
    Object.freeze(this);
  }

  index(): Index {
    return this.shape;
  }

  equal(other: Tile): boolean {
    const { x, y, rotation } = other;
    return (
      x === this.x && y === this.y && rotation === this.rotation && other.index() === this.shape
    );
  }
}

export function placementOf(tile: Tile): Placement {
  return { index: tile.index(), x: tile.x, y: tile.y, rotation: tile.rotation };
}
