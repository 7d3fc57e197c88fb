import type { Direction, Index, LaidTiles, Placement, Spot, Tile } from '../interfaces/index.ts';
import { objectionTo, type RuleSet } from '../rule-set/rule-set.ts';
import { pieceAt, terrainAt, type Face, type Terrain } from '../tiles/face.ts';
import { beside, blockAround, DIRECTIONS, turnEdge, type Square } from '../tiles/geometry.ts';
import { edgeName, formatSquare } from '../tiles/notation.ts';
import { PlacedTile, placementOf } from '../tiles/placed-tile.ts';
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
    readonly rules: RuleSet,
    private readonly grid: Grid<Tile>,
    private readonly history: History,
  ) {}

  static start(tileSet: TileSet, rules: RuleSet): Layout {
    const tile = new PlacedTile({ index: rules.start, x: 0, y: 0, rotation: 0 });
    return new Layout(tileSet, rules, new Grid<Tile>().with(tile, tile), { tile });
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

  /** The piece that a border belongs to, by its canonical name; undefined where no tile lies. */
  pieceAt({ x, y, position }: Spot): Spot | undefined {
    const tile = this.at({ x, y });
    const piece = tile && pieceAt(this.tileSet.faceOf(tile), position);
    return piece && { x, y, position: piece.name };
  }

  placesFor(index: Index): Tile[] {
    const faces = DIRECTIONS.map((rotation) => this.tileSet.face(index, rotation));
    return this.frontier().flatMap(({ x, y }) => {
      const wanted = this.facing({ x, y });
      return DIRECTIONS.filter(
        (rotation, turn) =>
          clash(wanted, faces[turn]!) === undefined && !this.objectionTo({ index, x, y, rotation }),
      ).map((rotation) => new PlacedTile({ index, x, y, rotation }));
    });
  }

  /** Throws unless the tile fits. */
  with(tile: Tile): Layout {
    const face = this.tileSet.faceOf(tile);
    const square = formatSquare(tile);
    if (this.at(tile)) throw new Error(`There is a tile at ${square} already.`);
    if (!DIRECTIONS.some((edge) => this.at(beside(tile, edge)))) {
      throw new Error(`A tile at ${square} would not touch the board along an edge.`);
    }
    const wanted = this.facing(tile);
    const edge = clash(wanted, face);
    if (edge !== undefined) {
      const own = `Its ${edgeName(edge)} edge is ${nameOf(terrainAt(face, edge))}`;
      const other = `the tile at ${formatSquare(beside(tile, edge))}`;
      throw new Error(`${own}, where ${other} has ${nameOf(wanted[DIRECTIONS.indexOf(edge)]!)}.`);
    }
    const objection = this.objectionTo(placementOf(tile));
    if (objection) throw new Error(objection);
    return new Layout(this.tileSet, this.rules, this.grid.with(tile, tile), {
      tile,
      before: this.history,
    });
  }

  /** Why the placement rules refuse a tile whose edges match; undefined if they allow it. */
  private objectionTo(placement: Placement): string | undefined {
    const { tileSet } = this;
    const rules = this.rules.placementRulesFor(tileSet.shape(placement.index));
    if (rules.length === 0) return undefined;
    const board: LaidTiles = {
      last: () => tileSet.laid(placementOf(this.last)),
      at: (x, y) => {
        const tile = this.at({ x, y });
        return tile && tileSet.laid(placementOf(tile));
      },
    };
    return objectionTo(tileSet.laid(placement), board, rules);
  }

  /** The empty squares beside a tile. */
  private frontier(): Square[] {
    const empty = new Map<string, Square>();
    for (const tile of this.grid.values()) {
      for (const edge of DIRECTIONS) {
        const square = beside(tile, edge);
        if (!this.at(square)) empty.set(formatSquare(square), square);
      }
    }
    return [...empty.values()];
  }

  /** The terrain of each neighbour's edge towards this square, in the order of `DIRECTIONS`. */
  private facing(square: Square): (Terrain | undefined)[] {
    return DIRECTIONS.map((edge) => {
      const neighbour = this.at(beside(square, edge));
      return neighbour && terrainAt(this.tileSet.faceOf(neighbour), turnEdge(edge, 180));
    });
  }
}

/** The first edge at which a face would not match its neighbour. */
function clash(wanted: readonly (Terrain | undefined)[], face: Face): Direction | undefined {
  return DIRECTIONS.find(
    (edge, place) => wanted[place] !== undefined && wanted[place] !== terrainAt(face, edge),
  );
}

function nameOf(terrain: Terrain): string {
  return terrain === 'water' ? terrain : `a ${terrain}`;
}
