import { east, north, south, west, type Position, type Valuation } from 'paddock/carcassonne';
import { EDGES, type Piece, type ShapedTile } from './tile.ts';

// prettier-ignore
const OPPOSITE: Readonly<Record<string, Position>> = {
  0: 180, 90: 270, 180: 0, 270: 90,
  NNW: 'SSW', NNE: 'SSE', ENE: 'WNW', ESE: 'WSW', SSE: 'NNE', SSW: 'NNW', WSW: 'ESE', WNW: 'ENE',
};

/** The square beyond an edge or a half-edge. */
export function beyond({ x, y }: ShapedTile, side: Position): [x: number, y: number] {
  const heading = typeof side === 'string' ? side.charAt(0) : 'NESW'.charAt(side / 90);
  if (heading === 'N') return [x, north(y)];
  if (heading === 'S') return [x, south(y)];
  return [heading === 'E' ? east(x) : west(x), y];
}

/** A list of tiles, from which every answer is worked out afresh. */
export class Board {
  constructor(readonly tiles: readonly ShapedTile[]) {}

  at(x: number, y: number): ShapedTile | undefined {
    return this.tiles.find((tile) => tile.x === x && tile.y === y);
  }

  fits(tile: ShapedTile): boolean {
    const met = EDGES.filter((edge) => this.at(...beyond(tile, edge)));
    const matches = met.every(
      (edge) => tile.pieceAt(edge)?.feature === this.across(tile, edge)?.feature,
    );
    return !this.at(tile.x, tile.y) && met.length > 0 && matches;
  }

  /** The region of a piece. A set goes on to visit what is added to it on the way. */
  flood(start: Piece): Piece[] {
    const region = new Set([start]);
    for (const { tile, sides } of region) {
      for (const side of sides) region.add(this.across(tile, side) ?? start);
    }
    return [...region];
  }

  /** The regions of some pieces, each once. */
  floodAll(pieces: readonly Piece[] = this.tiles.flatMap((tile) => tile.pieces)): Piece[][] {
    const left = new Set(pieces);
    const regions: Piece[][] = [];
    for (const piece of left) {
      regions.push(this.flood(piece));
      for (const member of regions.at(-1)!) left.delete(member);
    }
    return regions;
  }

  /** The tiles that a road, a castle or an abbey counts. */
  tilesOf(region: readonly Piece[]): ShapedTile[] {
    const {
      feature,
      tile: { x, y },
    } = region[0]!;
    if (feature !== 'abbey') return [...new Set(region.map((piece) => piece.tile))];
    return this.tiles.filter((tile) => Math.abs(tile.x - x) <= 1 && Math.abs(tile.y - y) <= 1);
  }

  value(region: readonly Piece[]): Valuation {
    const { feature } = region[0]!;
    if (feature === 'field') {
      const castles = this.floodAll(region.flatMap((piece) => piece.castles));
      const size = castles.filter((castle) => this.value(castle).complete).length;
      return { feature, complete: false, size, pennants: 0, worth: 3 * size };
    }
    const size = this.tilesOf(region).length;
    const pennants = region.filter((piece) => piece.pennant).length;
    const isClosed = region.every(({ tile, sides }) =>
      sides.every((side) => this.across(tile, side)),
    );
    const complete = feature === 'abbey' ? size === 9 : isClosed;
    const worth = (size + pennants) * (feature === 'castle' && complete ? 2 : 1);
    return { feature, complete, size, pennants, worth };
  }

  private across(tile: ShapedTile, side: Position): Piece | undefined {
    return this.at(...beyond(tile, side))?.pieceAt(OPPOSITE[side]!);
  }
}
