import type { Direction, Feature, Index, Spot, Tile } from '../interfaces/index.ts';
import { pieceAt, terrainAt, type Face } from '../tiles/face.ts';
import { beside, blockAround, DIRECTIONS, turnEdge, type Square } from '../tiles/geometry.ts';
import { edgeName, formatSquare } from '../tiles/notation.ts';
import { PlacedTile } from '../tiles/placed-tile.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { Grid } from './grid.ts';

interface History {
  readonly tile: Tile;
  readonly before?: History | undefined;
}

/** Which tile lies where, and what fits beside them. It knows nothing of regions. */
export class Layout {
  private constructor(
    readonly tileSet: TileSet,
    private readonly grid: Grid<Tile>,
    private readonly history: History,
  ) {}

  static start(tileSet: TileSet, tile: Tile): Layout {
    return new Layout(tileSet, new Grid<Tile>().with(tile, tile), { tile });
  }

  get last(): Tile {
    return this.history.tile;
  }

  at(square: Square): Tile | undefined {
    return this.grid.get(square);
  }

  inOrder(): Tile[] {
    const tiles: Tile[] = [];
    for (let link: History | undefined = this.history; link; link = link.before)
      tiles.push(link.tile);
    return tiles.toReversed();
  }

  /** The tile on a square and those of the eight around it. */
  around(square: Square): Tile[] {
    return blockAround(square).flatMap((each) => this.at(each) ?? []);
  }

  /** The piece that a border belongs to, under its own name; nothing where no tile lies. */
  pieceAt({ x, y, position }: Spot): Spot | undefined {
    const tile = this.at({ x, y });
    const piece = tile && pieceAt(this.tileSet.faceOf(tile), position);
    return piece && { x, y, position: piece.name };
  }

  placesFor(index: Index): Tile[] {
    return this.frontier().flatMap((square) =>
      DIRECTIONS.filter(
        (rotation) => this.clash(square, this.tileSet.face(index, rotation)) === undefined,
      ).map((rotation) => new PlacedTile({ index, ...square, rotation })),
    );
  }

  /** Throws unless the tile fits. */
  with(tile: Tile): Layout {
    const face = this.tileSet.faceOf(tile);
    const square = formatSquare(tile);
    if (this.at(tile)) throw new Error(`There is a tile at ${square} already.`);
    if (!DIRECTIONS.some((edge) => this.at(beside(tile, edge)))) {
      throw new Error(`A tile at ${square} would not touch the board along an edge.`);
    }
    const edge = this.clash(tile, face);
    if (edge !== undefined) {
      const own = `Its ${edgeName(edge)} edge is a ${terrainAt(face, edge)}`;
      const other = `the tile at ${formatSquare(beside(tile, edge))}`;
      throw new Error(`${own}, where ${other} has a ${this.facing(tile, edge)}.`);
    }
    return new Layout(this.tileSet, this.grid.with(tile, tile), { tile, before: this.history });
  }

  /** The empty squares beside a tile. */
  private frontier(): Square[] {
    const squares = this.grid
      .values()
      .flatMap((tile) => DIRECTIONS.map((edge) => beside(tile, edge)));
    const empty = squares.filter((square) => !this.at(square));
    return [...new Map(empty.map((square) => [formatSquare(square), square])).values()];
  }

  /** The first edge at which a face would not match its neighbour. */
  private clash(square: Square, face: Face): Direction | undefined {
    return DIRECTIONS.find((edge) => {
      const wanted = this.facing(square, edge);
      return wanted !== undefined && wanted !== terrainAt(face, edge);
    });
  }

  private facing(square: Square, edge: Direction): Feature | undefined {
    const neighbour = this.at(beside(square, edge));
    return neighbour && terrainAt(this.tileSet.faceOf(neighbour), turnEdge(edge, 180));
  }
}
