import {
  DIRECTIONS,
  formatSquare,
  terrainAt,
  type CarcassonneView,
  type Placement,
  type Square,
  type TileSet,
} from '@paddock/carcassonne-rules';

/** Clockwise from north. */
export function neighboursOf({ x, y }: Square): Square[] {
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
}

/**
 * Counts the tiles of `piles` that would fit an empty square. It goes by edges alone, since what a
 * rule of placement forbids now it may allow later.
 */
export function fitCounter(
  tileSet: TileSet,
  tiles: readonly Placement[],
  piles: CarcassonneView['bag'],
): (square: Square) => number {
  const laid = new Map(tiles.map((tile) => [formatSquare(tile), tile]));
  return (square) => {
    const wanted = neighboursOf(square).map((neighbour, edge) => {
      const tile = laid.get(formatSquare(neighbour));
      return tile && terrainAt(tileSet.face(tile.index, tile.rotation), DIRECTIONS[edge ^ 2]!);
    });
    const fitting = piles.filter(({ index }) =>
      DIRECTIONS.some((rotation) =>
        wanted.every(
          (terrain, edge) =>
            !terrain || terrain === terrainAt(tileSet.face(index, rotation), DIRECTIONS[edge]!),
        ),
      ),
    );
    return fitting.reduce((sum, { count }) => sum + count, 0);
  };
}
