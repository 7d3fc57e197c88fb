import type { Board } from '../playout/board.ts';
import { ABBEY, CASTLE, FIELD, NONE } from '../playout/codes.ts';
import { LANES, type Tables } from '../playout/tables.ts';
import { BORDERS, TilesLeft } from './tiles-left.ts';

/** A region's chances of being finished, from the empty squares it leads to and the tiles left. */
export class Prospect {
  squares = 0;
  /** The chance that one player draws a tile for each of those squares. */
  fillChance = 1;
  /** The same, counting only the tiles that would close the region there. */
  closeChance = 1;
  /** Roughly how long the closing tiles take to be drawn, as a share of the rest of the game. */
  wait = 0;
  /** 1 / (1 + the tiles that fit its hardest square), so 1 if some square can never be filled. */
  scarcity = 0;

  /** The call of `survey` that these figures are from, and the last square that it counted. */
  survey = 0;
  lastSquare = NONE;
}

/** Two regions with followers that one tile could join. */
interface Meeting {
  one: number;
  other: number;
  /** The chance that a given player draws such a tile. */
  chance: number;
}

/** Scans a board's empty squares, to work out the `Prospect` of each region that leads to them. */
export class Prospects {
  readonly tilesLeft: TilesLeft;
  readonly meetings: Meeting[] = [];
  meetingCount = 0;

  /** By head. */
  private readonly prospects: readonly Prospect[];
  /** By number of tiles: the chance that one player draws at least one of them. */
  private readonly chances: Float64Array;
  private surveys = 0;
  /** The regions with followers around the square being looked at, and their borders. */
  private readonly heads = new Int32Array(BORDERS);
  private readonly borders = new Int32Array(BORDERS);

  constructor(tables: Tables, seats: number) {
    this.tilesLeft = new TilesLeft(tables);
    this.prospects = Array.from({ length: tables.pieceCount }, () => new Prospect());
    this.chances = new Float64Array(tables.tileCount + 1);
    for (let tiles = 1; tiles <= tables.tileCount; tiles++) {
      this.chances[tiles] = this.chances[tiles - 1]! + (1 - this.chances[tiles - 1]!) / seats;
    }
  }

  survey(board: Board): void {
    const { siteCount, siteSquares, demands } = board.land;
    this.surveys++;
    this.meetingCount = 0;
    for (let site = 0; site < siteCount; site++) {
      this.surveySite(board, siteSquares[site]!, demands[site]!);
    }
  }

  /** `head` must be that of a castle, or of a region with followers. */
  of(board: Board, head: number): Prospect {
    const prospect = this.current(head);
    if (board.tables.features[head]! >= ABBEY && prospect.squares === 0)
      this.surveyAbbey(board, head, prospect);
    return prospect;
  }

  private surveySite(board: Board, square: number, demand: number): void {
    const { land, regions } = board;
    const { lanes, firstPieces, features } = board.tables;
    let held = 0;
    for (let edge = 0; edge < 4; edge++) {
      const tile = land.tileAt(land.beside(square, edge));
      if (tile === NONE) continue;
      const across = (board.faceOf(tile) * 4 + (edge ^ 2)) * LANES + LANES - 1;
      for (let lane = 0; lane < LANES; lane++) {
        const piece = lanes[across - lane]!;
        if (piece === NONE) continue;
        const head = regions.heads[firstPieces[tile]! + piece]!;
        const isHeld = regions.followers[head] !== 0;
        // A castle that no one holds still matters to the fields beside it.
        if (!isHeld && features[head] !== CASTLE) continue;
        const prospect = this.current(head);
        if (prospect.lastSquare === square) continue;
        prospect.lastSquare = square;
        const border = edge * LANES + lane;
        const filling = this.tilesLeft.filling(demand);
        const closing = features[head] === FIELD ? 0 : this.tilesLeft.closing(demand, border);
        this.addSquare(prospect, filling, closing);
        if (!isHeld) continue;
        this.heads[held] = head;
        this.borders[held++] = border;
      }
    }
    if (held > 1) this.noteMeetings(features, demand, held);
  }

  private noteMeetings(features: Uint8Array, demand: number, held: number): void {
    const { heads, borders } = this;
    for (let one = 1; one < held; one++) {
      for (let other = 0; other < one; other++) {
        if (features[heads[one]!] !== features[heads[other]!]) continue;
        const tiles = this.tilesLeft.joining(demand, borders[one]!, borders[other]!);
        if (tiles === 0) continue;
        const meeting = (this.meetings[this.meetingCount++] ??= { one: 0, other: 0, chance: 0 });
        meeting.one = heads[one]!;
        meeting.other = heads[other]!;
        meeting.chance = this.chances[tiles]!;
      }
    }
  }

  private surveyAbbey({ land, places, tables }: Board, head: number, prospect: Prospect): void {
    const middle = places[tables.tiles[head]!]! >> 2;
    for (let nth = 0; nth < 8; nth++) {
      const side = land.beside(middle, nth >> 1);
      const square = nth & 1 ? land.beside(side, ((nth >> 1) + 1) & 3) : side;
      if (land.tileAt(square) !== NONE) continue;
      const filling = this.tilesLeft.filling(land.demandAt(square));
      this.addSquare(prospect, filling, filling);
    }
  }

  private addSquare(prospect: Prospect, filling: number, closing: number): void {
    prospect.squares++;
    prospect.fillChance *= this.chances[filling]!;
    prospect.closeChance *= this.chances[closing]!;
    prospect.wait += 1 / (1 + closing);
    prospect.scarcity = Math.max(prospect.scarcity, 1 / (1 + filling));
  }

  private current(head: number): Prospect {
    const prospect = this.prospects[head]!;
    if (prospect.survey !== this.surveys) {
      prospect.survey = this.surveys;
      prospect.lastSquare = NONE;
      prospect.squares = prospect.wait = prospect.scarcity = 0;
      prospect.fillChance = prospect.closeChance = 1;
    }
    return prospect;
  }
}
