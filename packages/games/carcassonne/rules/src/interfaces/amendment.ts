import type { Direction } from './compass.ts';
import type { Feature, Tally } from './full-graph.ts';
import type { Index, TileShape } from './tile.ts';

/**
 * What an expansion or a house rule adds to the rules. Its functions must be pure: the computer
 * remembers their answers, and asks about positions that never arise.
 */
export interface Amendment {
  /** Its option, as in `--expansion ID`. */
  readonly id: string;
  /** One line, for lists and forms. */
  readonly description: string;
  /** Its title on a screen; the id by default. */
  readonly name?: string;
  /** Its rules, a sentence each, without its figures' own `help`. The description by default. */
  readonly help?: readonly string[];
  /** It works only in the follower-first order. Having figures or goods implies this. */
  readonly needsUsualOrder?: boolean;

  readonly tiles?: readonly TileShape[];
  /** Changes the whole set, once every amendment has added its tiles. */
  alterTiles?(tiles: readonly TileShape[]): readonly TileShape[];
  /** The tile that lies at 0,0 in place of `00`. */
  readonly start?: Index;
  /** Tiles of a lower rank are all drawn first. The ranks that amendments give are added up. */
  drawRank?(shape: TileShape): number;
  readonly placement?: PlacementRule;

  readonly marks?: readonly MarkKind[];
  readonly goods?: readonly GoodKind[];
  readonly figures?: readonly FigureKind[];
  /**
   * A region's points. The last answer is rounded, and is at least 0.
   * @param points what the base rules and the amendments before this one give
   */
  worth?(region: Tally, points: number): number;
}

/** A sign on a piece, which `worth` finds among the marks of its region. */
export interface MarkKind {
  /** A word in lower case, which is also its name on a screen. */
  readonly id: string;
  /** One ASCII character. */
  readonly glyph: string;
  readonly feature: 'road' | 'castle';
}

/** A mark that goes to whoever completes its region. */
export interface GoodKind extends MarkKind {
  /** A player's points at the end, from how many they have and the most that an opponent has. */
  bonus(own: number, rivals: number): number;
}

/** Where a figure can stand. */
export type RegionKind = Feature | 'garden';

/** Something that a player places, one a turn. */
export interface FigureKind {
  /** A word in lower case, which names it in a move. */
  readonly id: string;
  readonly name: string;
  /** One ASCII character. */
  readonly glyph: string;
  /** Its rule, in a sentence. */
  readonly help: string;
  /** How many each player has. */
  readonly count: number;
  /**
   * How many followers it counts as. A figure of strength 0 goes only where its owner has a
   * follower, and any other only where no one has.
   */
  readonly strength: number;
  readonly on: readonly RegionKind[];
  /** Its owner takes one more turn, never two, after extending its region. */
  readonly earnsTurn?: boolean;
  /** Its owner may score it and take it back instead of placing. Only for abbeys and gardens. */
  readonly recallable?: boolean;
  /** More points for its owner, if they score its region. */
  bonus?(region: Tally): number;
}

/** A further condition on a tile whose edges match. */
export interface PlacementRule {
  /** Which tiles it applies to; all by default. The computer plays those tiles more slowly. */
  appliesTo?(shape: TileShape): boolean;
  /** Why the tile may not lie so, in a sentence; nothing if it may. */
  objection(tile: LaidTile, board: LaidTiles): string | undefined;
}

export interface LaidTile {
  readonly x: number;
  readonly y: number;
  readonly rotation: Direction;
  readonly shape: TileShape;
  /** North, east, south and west as it lies: `RCRF`. */
  readonly edges: string;
}

/** The board before a tile is laid. It is valid only during the call that it is given to. */
export interface LaidTiles {
  last(): LaidTile;
  at(x: number, y: number): LaidTile | undefined;
}
