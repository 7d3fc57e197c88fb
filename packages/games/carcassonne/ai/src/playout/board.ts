import type { CarcassonneView } from '@paddock/carcassonne-rules';
import { Bag } from './bag.ts';
import { ABBEY, figureIn, NONE, pieceIn } from './codes.ts';
import { Figures } from './figures.ts';
import { Goods } from './goods.ts';
import { Land } from './land.ts';
import { Placement } from './placement.ts';
import { oneFollowerOf, Players } from './players.ts';
import { Regions } from './regions.ts';
import { DEMANDS, LANES, type Tables } from './tables.ts';

/** A tile closes at most a region on each edge, and nine abbeys and as many gardens. */
const MOST_COMPLETED = 4 + 2 * 9;

/**
 * A fast copy of the game for playouts (rollouts), in flat arrays that change in place. It trusts
 * its caller to make legal moves, and allocates only to consult a placement rule.
 *
 * A turn is `draw`, `lay` and `follow`. A "place" is a square × 4 plus the tile's quarter turns.
 * tables.ts defines "kind", "face" and "demand", land.ts "site", and regions.ts "head".
 */
export class Board {
  readonly scoresFirst: boolean;
  readonly land: Land;
  readonly regions: Regions;
  readonly bag: Bag;
  readonly players: Players;
  readonly figures: Figures;
  readonly goods: Goods;
  /** The tile that was drawn last. */
  tile = NONE;
  /** By tile: its place, or `NONE`. */
  readonly places: Int32Array;

  /** The abbeys and gardens that have been laid: for each, its piece and then its square. */
  private readonly abbeys: Int32Array;
  private abbeysEnd = 0;
  /** The regions that the last tile completed. */
  private readonly completed = new Int32Array(MOST_COMPLETED);
  private completedCount = 0;
  private readonly placement: Placement;
  /** Where the drawn tile's kind begins in `fits`. */
  private fitsStart = 0;
  /** Whether a placement rule applies to the drawn tile. */
  private isRestricted = false;

  /** Begins with the view's players and no tile laid, not even the start tile. */
  constructor(
    readonly tables: Tables,
    private readonly view: CarcassonneView,
  ) {
    this.scoresFirst = tables.terms.order === 'score-first';
    this.land = new Land(tables.tileCount);
    this.regions = new Regions(tables);
    this.bag = new Bag(tables);
    this.players = new Players(view);
    this.figures = new Figures(tables, this.regions, this.players);
    this.goods = new Goods(tables, this.players, view);
    this.places = new Int32Array(tables.tileCount).fill(NONE);
    this.abbeys = new Int32Array(2 * tables.features.filter((code) => code >= ABBEY).length);
    this.placement = new Placement(tables, this.land, this.places);
  }

  clone(): Board {
    const board = new Board(this.tables, this.view);
    board.copy(this);
    return board;
  }

  /** Becomes the same as another board of the same game. */
  copy(other: Board): void {
    this.land.copy(other.land);
    this.regions.copy(other.regions);
    this.bag.copy(other.bag);
    this.players.copy(other.players);
    this.figures.copy(other.figures);
    this.goods.copy(other.goods);
    this.tile = other.tile;
    this.fitsStart = other.fitsStart;
    this.isRestricted = other.isRestricted;
    this.places.set(other.places);
    this.abbeys.set(other.abbeys);
    this.abbeysEnd = other.abbeysEnd;
    this.completed.set(other.completed);
    this.completedCount = other.completedCount;
  }

  /** To discard a tile that fits nowhere, draw again. */
  draw(slot: number): void {
    const { placementRules, kinds } = this.tables;
    this.tile = this.bag.take(slot);
    const kind = kinds[this.tile]!;
    this.fitsStart = kind * DEMANDS;
    this.isRestricted = placementRules[kind]!.length > 0;
  }

  get isTileLaid(): boolean {
    return this.places[this.tile] !== NONE;
  }

  /** Whether the drawn tile may lie on a site with this many quarter turns. */
  fitsAt(site: number, turns: number): boolean {
    if (((this.matchingTurns(site) >> turns) & 1) === 0) return false;
    return (
      !this.isRestricted ||
      this.placement.allows(this.tile, this.land.siteSquares[site]! * 4 + turns)
    );
  }

  /** A bit for each number of turns with which the drawn tile may lie on a site. */
  turnsAt(site: number): number {
    const matching = this.matchingTurns(site);
    if (!this.isRestricted || matching === 0) return matching;
    let bits = 0;
    for (let turns = 0; turns < 4; turns++) if (this.fitsAt(site, turns)) bits |= 1 << turns;
    return bits;
  }

  lay(place: number): void {
    const { land, tile, players, figures } = this;
    const square = place >> 2;
    this.places[tile] = place;
    this.completedCount = 0;
    land.occupy(square, tile);
    const face = this.faceOf(tile);
    for (let edge = 0; edge < 4; edge++) {
      const beside = land.beside(square, edge);
      const neighbour = land.tileAt(beside);
      if (neighbour !== NONE) this.joinAlong(edge, neighbour);
      else land.demand(beside, this.tables.asks[face * 4 + edge]!);
    }
    this.surroundAbbeys(square);
    if (this.scoresFirst) this.scoreCompleted();
    if (figures.placed > 0 && figures.earnsTurn(tile)) players.extraTurn ??= 'earned';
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
    if (followers[head] !== 0 || this.tables.takesFollower[piece] === 0) return false;
    if (!this.scoresFirst) return true;
    return openings[head] !== 0 && this.places[this.tables.tiles[piece]!] !== NONE;
  }

  /**
   * Ends the turn with a choice: a piece that passes `mayClaim`, one from `figures.list`, or
   * `NONE`.
   */
  follow(choice: number): void {
    if (choice !== NONE) this.choose(pieceIn(choice), figureIn(choice));
    if (!this.scoresFirst) this.scoreCompleted();
    this.players.endTurn();
  }

  /** The scoring at the end of the game. */
  scoreUnfinished(): void {
    const { followers } = this.regions;
    for (let head = 0; head < followers.length; head++) if (followers[head] !== 0) this.score(head);
    this.goods.payBonuses();
  }

  faceOf(tile: number): number {
    return this.tables.kinds[tile]! * 4 + (this.places[tile]! & 3);
  }

  private matchingTurns(site: number): number {
    return this.tables.fits[this.fitsStart + this.land.demands[site]!]!;
  }

  private choose(piece: number, figure: number): void {
    const { players, regions, figures } = this;
    const head = regions.heads[piece]!;
    if (figure === NONE) {
      regions.followers[head] = oneFollowerOf(players.seat);
      players.supplies[players.seat]!--;
    } else if (figures.pieceUnder(players.seat, figure) === NONE)
      figures.place(players.seat, figure, piece);
    else this.score(head);
  }

  private joinAlong(edge: number, neighbour: number): void {
    const { lanes, firstPieces } = this.tables;
    const { regions, tile } = this;
    const own = (this.faceOf(tile) * 4 + edge) * LANES;
    // Both tiles number their lanes clockwise, so along a shared edge the orders are opposite.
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
    for (let at = 0, end = this.abbeysEnd; at < end; at += 2) {
      if (land.areNeighbours(square, abbeys[at + 1]!)) this.surround(abbeys[at]!, 1);
    }
    const end = firstPieces[tile + 1]!;
    for (let piece = firstPieces[tile]!; piece < end && features[piece]! >= ABBEY; piece++) {
      abbeys[this.abbeysEnd++] = piece;
      abbeys[this.abbeysEnd++] = square;
      this.surround(piece, land.tilesAround(square));
    }
  }

  private surround(abbey: number, neighbours: number): void {
    this.regions.openings[abbey]! -= neighbours;
    this.noteIfComplete(abbey);
  }

  private noteIfComplete(head: number): void {
    if (this.regions.openings[head] === 0) this.completed[this.completedCount++] = head;
  }

  private scoreCompleted(): void {
    const { regions, goods } = this;
    for (let at = 0; at < this.completedCount; at++) {
      const head = this.completed[at]!;
      if (regions.followers[head] !== 0) this.score(head);
      if (goods.kinds.length > 0) goods.take(regions.tally(head));
    }
  }

  private score(head: number): void {
    const { followers } = this.regions;
    const most = this.players.award(followers[head]!, this.regions.worth(head));
    if (this.figures.placed > 0) this.figures.settle(head, most);
    followers[head] = 0;
  }
}
