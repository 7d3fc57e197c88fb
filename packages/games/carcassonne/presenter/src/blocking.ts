import {
  DIRECTIONS,
  isSameSquare,
  pieceAt,
  type CarcassonneView,
  type Placement,
  type Region,
  type Square,
  type TileSet,
} from '@paddock/carcassonne-rules';
import { tileAt } from './highlight.ts';
import { fitCounter, neighboursOf } from './squares.ts';

/**
 * How many of the remaining tiles fit the hardest square that a region needs. Undefined unless the
 * last tile laid has lowered that number.
 */
export function tilesLeftToFinish(
  region: Region,
  tileSet: TileSet,
  { tiles, bag }: Pick<CarcassonneView, 'tiles' | 'bag'>,
): number | undefined {
  const needed = squaresNeeded(region, tileSet, tiles);
  const fewestBeside = (laid: readonly Placement[]): number =>
    Math.min(...needed.map(fitCounter(tileSet, laid, bag)));
  const fewest = fewestBeside(tiles);
  return fewest < fewestBeside(tiles.slice(0, -1)) ? fewest : undefined;
}

/** The empty squares that must be filled before it is complete. A field has none. */
function squaresNeeded(
  { feature, spots }: Region,
  tileSet: TileSet,
  tiles: readonly Placement[],
): Square[] {
  if (feature === 'field') return [];
  const squares = spots.flatMap(({ x, y, position }) => {
    if (feature === 'abbey')
      return [-1, 0, 1].flatMap((right) =>
        [-1, 0, 1].map((down) => ({ x: x + right, y: y + down })),
      );
    const { index, rotation } = tileAt(tiles, { x, y });
    const face = tileSet.face(index, rotation);
    const piece = pieceAt(face, position);
    return neighboursOf({ x, y }).filter((_, edge) => pieceAt(face, DIRECTIONS[edge]!) === piece);
  });
  return squares.filter((square) => !tiles.some((tile) => isSameSquare(tile, square)));
}
