import { Bag } from './bag.ts';
import { Land } from './land.ts';
import { oneFollowerOf, type Players } from './players.ts';
import { Regions } from './regions.ts';
import { ABBEY, DEMANDS, LANES, NONE, type Tables } from './tables.ts';

/** A tile closes at most a region on each edge, and nine abbeys. */
const MOST_COMPLETED = 4 + 9;

/**
 * A game of Carcassonne for a search to play forward, in flat arrays that change in place. It
 * trusts its caller to make legal moves, and allocates nothing after it is made.
 *
 * A turn is `draw`, `lay` and `follow`. A place is a square × 4 plus the tile's quarter turns.
 */
export class Board {
  readonly land: Land;
  readonly regions: Regions;
  readonly bag: Bag;
  /** The tile that was drawn last. */
  tile = NONE;
  /** By tile: its place, or `NONE`. */
  readonly places: Int32Array;

  /** The tiles laid that have an abbey. */
  private readonly abbeys: Int32Array;
  private abbeyCount = 0;
  /** The regions that the last tile completed. */
  private readonly completed = new Int32Array(MOST_COMPLETED);
  private completedCount = 0;

  /** Begins with no tile laid, not even the start tile. */
  constructor(
    readonly tables: Tables,
    readonly players: Players,
    readonly scoresFirst: boolean,
  ) {
    this.land = new Land(tables.tileCount);
    this.regions = new Regions(tables);
    this.bag = new Bag(tables);
    this.places = new Int32Array(tables.tileCount).fill(NONE);
    this.abbeys = new Int32Array(tables.tileCount);
  }

  /** Becomes the same as another board of the same game. */
  copy(other: Board): void {
    this.land.copy(other.land);
    this.regions.copy(other.regions);
    this.bag.copy(other.bag);
    this.players.copy(other.players);
    this.tile = other.tile;
    this.places.set(other.places);
    this.abbeys.set(other.abbeys);
    this.abbeyCount = other.abbeyCount;
    this.completed.set(other.completed);
    this.completedCount = other.completedCount;
  }

  /** To discard a tile that fits nowhere, draw again. */
  draw(slot: number): void {
    this.tile = this.bag.take(slot);
  }

  get isTileLaid(): boolean {
    return this.places[this.tile] !== NONE;
  }

  /** A bit for each number of turns with which the drawn tile fits a site. */
  turnsAt(site: number): number {
    const { fits, kinds } = this.tables;
    return fits[kinds[this.tile]! * DEMANDS + this.land.demands[site]!]!;
  }

  lay(place: number): void {
    const { land, tile } = this;
    const square = place >> 2;
    this.places[tile] = place;
    this.completedCount = 0;
    land.occupy(square, tile);
    const face = this.faceOf(tile);
    for (let edge = 0; edge < 4; edge++) {
      const beside = land.beside(square, edge);
      const neighbour = land.tileAt(beside);
      if (neighbour !== NONE) this.joinAlong(edge, neighbour);
      else land.demand(beside, this.tables.terrains[face * 4 + edge]! << ((edge ^ 2) * 2));
    }
    this.surroundAbbeys(square);
    if (this.scoresFirst) this.scoreCompleted();
  }

  /** The pieces that `mayClaim` can be asked about run from this one up to `claimsEnd`. */
  get claimsStart(): number {
    return this.scoresFirst ? 0 : this.tables.firstPieces[this.tile]!;
  }

  get claimsEnd(): number {
    const { players, tables } = this;
    if (players.supplies[players.seat] === 0) return this.claimsStart;
    return this.scoresFirst ? tables.pieceCount : tables.firstPieces[this.tile + 1]!;
  }

  mayClaim(piece: number): boolean {
    const { heads, followers, openings } = this.regions;
    const head = heads[piece]!;
    if (followers[head] !== 0) return false;
    if (!this.scoresFirst) return true;
    return openings[head] !== 0 && this.places[this.tables.tiles[piece]!] !== NONE;
  }

  /** Ends the turn, with a follower on a piece or with `NONE`. */
  follow(piece: number): void {
    const { players, regions } = this;
    if (piece !== NONE) {
      regions.followers[regions.heads[piece]!] = oneFollowerOf(players.seat);
      players.supplies[players.seat]!--;
    }
    if (!this.scoresFirst) this.scoreCompleted();
    players.passTurn();
  }

  /** The scoring at the end of the game. */
  scoreUnfinished(): void {
    for (let head = 0; head < this.tables.pieceCount; head++) this.score(head);
  }

  faceOf(tile: number): number {
    return this.tables.kinds[tile]! * 4 + (this.places[tile]! & 3);
  }

  private joinAlong(edge: number, neighbour: number): void {
    const { lanes, firstPieces } = this.tables;
    const { regions, tile } = this;
    const own = (this.faceOf(tile) * 4 + edge) * LANES;
    // Two tiles go round their shared edge in opposite senses.
    const across = (this.faceOf(neighbour) * 4 + (edge ^ 2)) * LANES + LANES - 1;
    for (let lane = 0; lane < LANES; lane++) {
      const piece = lanes[own + lane]!;
      if (piece === NONE) continue;
      const other = firstPieces[neighbour]! + lanes[across - lane]!;
      this.noteIfComplete(regions.join(firstPieces[tile]! + piece, other));
    }
  }

  private surroundAbbeys(square: number): void {
    const { land, abbeys, tile } = this;
    const { firstPieces, features } = this.tables;
    for (let at = 0; at < this.abbeyCount; at++) {
      const abbey = abbeys[at]!;
      if (land.areNeighbours(square, this.places[abbey]! >> 2)) this.surround(abbey, 1);
    }
    const first = firstPieces[tile]!;
    if (first === firstPieces[tile + 1] || features[first] !== ABBEY) return;
    abbeys[this.abbeyCount++] = tile;
    this.surround(tile, land.tilesAround(square));
  }

  private surround(abbey: number, neighbours: number): void {
    const head = this.tables.firstPieces[abbey]!;
    this.regions.openings[head]! -= neighbours;
    this.noteIfComplete(head);
  }

  private noteIfComplete(head: number): void {
    if (this.regions.openings[head] === 0) this.completed[this.completedCount++] = head;
  }

  private scoreCompleted(): void {
    for (let at = 0; at < this.completedCount; at++) this.score(this.completed[at]!);
  }

  private score(head: number): void {
    const { followers } = this.regions;
    if (followers[head] === 0) return;
    this.players.award(followers[head]!, this.regions.worth(head));
    followers[head] = 0;
  }
}
