import {
  BASE_TILES,
  type Completed,
  type Follower,
  type FullGraph,
  type GraphOptions,
  type Index,
  type Position,
  type Region,
  type Spot,
  type Tile,
  type TileShape,
} from 'paddock/carcassonne';
import { beyond, Board } from './board.ts';
import { EDGES, ShapedTile, type Piece } from './tile.ts';

/** A graph written against the interfaces alone: slow, and simple enough to check by reading. */
export function startFloodFill({
  tiles = BASE_TILES,
  farmers = false,
}: GraphOptions = {}): FullGraph {
  const shapes = tiles.map((shape) => (farmers ? shape : { ...shape, fields: [] }));
  const start = new ShapedTile(shapeOf(shapes, '00'), 0, 0, 0);
  return new FloodFillGraph(shapes, new Board([start]), new Map());
}

class FloodFillGraph implements FullGraph {
  constructor(
    private readonly shapes: readonly TileShape[],
    private readonly board: Board,
    private readonly followers: ReadonlyMap<Piece, Follower>,
  ) {}

  potentialLocationsForTile(index: Index): readonly Tile[] {
    const { board } = this;
    const shape = shapeOf(this.shapes, index);
    const squares = board.tiles.flatMap((tile) => EDGES.map((edge) => beyond(tile, edge)));
    return [...new Map(squares.map((square) => [square.join(), square])).values()]
      .filter(([x, y]) => !board.at(x, y))
      .flatMap(([x, y]) => EDGES.map((rotation) => new ShapedTile(shape, x, y, rotation)))
      .filter((tile) => board.fits(tile));
  }

  insertTile(given: Tile): FullGraph {
    const tile = new ShapedTile(
      shapeOf(this.shapes, given.index()),
      given.x,
      given.y,
      given.rotation,
    );
    if (!this.board.fits(tile)) throw new Error('The tile does not fit there.');
    const gone = this.justCompleted().flat();
    const followers = new Map([...this.followers].filter(([piece]) => !gone.includes(piece)));
    return new FloodFillGraph(this.shapes, new Board([...this.board.tiles, tile]), followers);
  }

  potentialLocationsForFollowers(): readonly (readonly [Tile, Position])[] {
    return this.board
      .floodAll()
      .filter((region) => this.isFree(region) && !this.board.value(region).complete)
      .flatMap((region) => region.map(({ tile, name }) => [tile, name] as const));
  }

  placeFollower(tile: Tile, position: Position, follower: Follower): FullGraph {
    const piece = this.board.tiles.find((laid) => laid.equal(tile))?.pieceAt(position);
    if (!piece) throw new Error('There is no such piece on the board.');
    const region = this.board.flood(piece);
    if (!this.isFree(region)) throw new Error('The region is taken.');
    if (this.board.value(region).complete && !this.justCompleted().flat().includes(piece)) {
      throw new Error('The region is complete.');
    }
    return new FloodFillGraph(
      this.shapes,
      this.board,
      new Map(this.followers).set(piece, follower),
    );
  }

  completeRegions(): readonly Completed[] {
    return this.justCompleted().map((region) => new Closed(this.describe(region)));
  }

  tiles(): readonly Tile[] {
    return this.board.tiles;
  }

  regions(): readonly Region[] {
    return this.board.floodAll().map((region) => this.describe(region));
  }

  private justCompleted(): Piece[][] {
    const { board } = this;
    return board
      .floodAll()
      .filter(
        (region) =>
          board.tilesOf(region).includes(board.tiles.at(-1)!) && board.value(region).complete,
      );
  }

  private isFree(region: readonly Piece[]): boolean {
    return !region.some((piece) => this.followers.has(piece));
  }

  private describe(region: readonly Piece[]): Region {
    const posts = [...this.followers]
      .filter(([piece]) => region.includes(piece))
      .map(([piece, follower]) => ({ ...spotOf(piece), follower }));
    return { ...this.board.value(region), spots: region.map(spotOf), posts };
  }
}

class Closed implements Completed {
  constructor(private region: Region) {}

  followers(): readonly (readonly [Follower, number])[] {
    const counts = new Map<Follower, number>();
    for (const { follower } of this.region.posts)
      counts.set(follower, (counts.get(follower) ?? 0) + 1);
    return [...counts];
  }

  score(): number {
    return this.region.worth;
  }

  removeFollowers(): Completed {
    this.region = { ...this.region, posts: [] };
    return this;
  }

  /** A region is always flooded from its oldest piece, so its spots come in one order. */
  equal(other: Completed): boolean {
    return (
      other instanceof Closed &&
      JSON.stringify(other.region.spots) === JSON.stringify(this.region.spots)
    );
  }
}

function spotOf({ tile: { x, y }, name }: Piece): Spot {
  return { x, y, position: name };
}

function shapeOf(shapes: readonly TileShape[], index: Index): TileShape {
  const shape = shapes.find((each) => each.index === index);
  if (!shape) throw new Error(`There is no tile ${index}.`);
  return shape;
}
