import type { Square } from '@paddock/carcassonne-rules';
import { NONE } from './codes.ts';

/**
 * Which tile lies where, and the "sites": the empty squares beside a tile. Squares are numbered row
 * by row. The grid has room for all the tiles in a line from the middle, so play never reaches its
 * edge.
 */
export class Land {
  /** By site. */
  readonly siteSquares: Int32Array;
  readonly demands: Uint16Array;
  siteCount = 0;

  /** By square: tile + 1 if it has a tile, ~site if it is a site, and otherwise 0. */
  private readonly grid: Int16Array;
  private readonly laidSquares: Int32Array;
  private laidCount = 0;
  private readonly reach: number;
  private readonly width: number;
  /** By edge: from a square to its neighbour. */
  private readonly steps: Int32Array;

  constructor(tileCount: number) {
    // The evaluation looks one square beyond each site.
    this.reach = tileCount + 1;
    this.width = 2 * this.reach + 1;
    this.grid = new Int16Array(this.width ** 2);
    this.steps = Int32Array.of(-this.width, 1, this.width, -1);
    this.laidSquares = new Int32Array(tileCount);
    this.siteSquares = new Int32Array(2 * tileCount + 2);
    this.demands = new Uint16Array(2 * tileCount + 2);
    this.demand(this.squareAt({ x: 0, y: 0 }), 0);
  }

  /** Touches only the squares in use, which are a small part of the grid. */
  copy(other: Land): void {
    const { grid, laidSquares, siteSquares } = this;
    for (let at = 0; at < this.laidCount; at++) grid[laidSquares[at]!] = 0;
    for (let site = 0; site < this.siteCount; site++) grid[siteSquares[site]!] = 0;
    this.laidCount = other.laidCount;
    this.siteCount = other.siteCount;
    for (let at = 0; at < this.laidCount; at++) {
      const square = (laidSquares[at] = other.laidSquares[at]!);
      grid[square] = other.grid[square]!;
    }
    for (let site = 0; site < this.siteCount; site++) {
      grid[(siteSquares[site] = other.siteSquares[site]!)] = ~site;
      this.demands[site] = other.demands[site]!;
    }
  }

  /** Where the last tile lies. */
  get lastSquare(): number {
    return this.laidSquares[this.laidCount - 1]!;
  }

  /** The tile there, or `NONE`. The coordinates may be off the grid. */
  tileAtCoordinates(x: number, y: number): number {
    const { reach } = this;
    const isOnGrid = Math.abs(x) <= reach && Math.abs(y) <= reach;
    return isOnGrid ? this.tileAt(this.squareAt({ x, y })) : NONE;
  }

  squareAt({ x, y }: Square): number {
    return (y + this.reach) * this.width + x + this.reach;
  }

  coordinatesOf(square: number): Square {
    const { width, reach } = this;
    return { x: (square % width) - reach, y: Math.floor(square / width) - reach };
  }

  beside(square: number, edge: number): number {
    return square + this.steps[edge]!;
  }

  tileAt(square: number): number {
    return Math.max(NONE, this.grid[square]! - 1);
  }

  /** The edges that its neighbours require of an empty square; 0 unless it is a site. */
  demandAt(square: number): number {
    const entry = this.grid[square]!;
    return entry < 0 ? this.demands[~entry]! : 0;
  }

  /** Whether two different squares share an edge or a corner. */
  areNeighbours(one: number, other: number): boolean {
    const apart = Math.abs(one - other);
    return apart === 1 || Math.abs(apart - this.width) <= 1;
  }

  tilesAround(square: number): number {
    let tiles = 0;
    for (let edge = 0; edge < 4; edge++) {
      const side = this.beside(square, edge);
      const corner = this.beside(side, (edge + 1) & 3);
      tiles += Number(this.grid[side]! > 0) + Number(this.grid[corner]! > 0);
    }
    return tiles;
  }

  /** Puts a tile on a site. The last site in the list takes over that site's number. */
  occupy(square: number, tile: number): void {
    const { grid, siteSquares, demands } = this;
    const site = ~grid[square]!;
    const last = --this.siteCount;
    demands[site] = demands[last]!;
    grid[(siteSquares[site] = siteSquares[last]!)] = ~site;
    grid[square] = tile + 1;
    this.laidSquares[this.laidCount++] = square;
  }

  /**
   * Adds a required edge to an empty square's demand, and makes the square a site if it is not one.
   */
  demand(square: number, asked: number): void {
    const entry = this.grid[square]!;
    if (entry !== 0) {
      this.demands[~entry]! += asked;
      return;
    }
    const site = this.siteCount++;
    this.grid[square] = ~site;
    this.siteSquares[site] = square;
    this.demands[site] = asked;
  }
}
