import {
  DIRECTIONS,
  FOLLOWER,
  HALF_EDGES,
  kindOf,
  pieceAt,
  terrainAt,
  type FigureKind,
  type Piece,
  type PlacementRule,
  type Terms,
} from '@paddock/carcassonne-rules';
import { FEATURE_CODES, TERRAIN_CODES } from './codes.ts';
import { Tallies } from './tallies.ts';

/**
 * An edge has three "lanes", clockwise: a half-edge of field, a road or castle, and the other
 * half-edge.
 */
export const LANES = 3;

const TERRAINS = TERRAIN_CODES.length;

/**
 * A "demand" is what a square's neighbours require of a tile: one digit of terrain for each edge.
 */
export const DEMANDS = TERRAINS ** 4;

interface Traits {
  /** Its place among the rule set's figures. */
  readonly kind: number;
  /** A bit for each feature that it can stand on. */
  readonly features: number;
  readonly strength: number;
  readonly earnsTurn: boolean;
  readonly recallable: boolean;
}

/**
 * A tile set as flat arrays. A "kind" is an index into the list of shapes, and a "face" is a kind ×
 * 4 plus its quarter turns. Every physical tile has a number, and so has each of its pieces, so a
 * piece needs no setting up when its tile is laid.
 */
export class Tables {
  readonly tileCount: number;
  readonly pieceCount: number;

  /** By face. Without farmers, they have no fields. */
  readonly faces: readonly (readonly Piece[])[];
  /** By face and edge: what it adds to the demand on the square across that edge. */
  readonly asks: Uint16Array;
  /** By face, edge and lane: the piece there, counted from the tile's first. */
  readonly lanes: Int8Array;
  /** By kind and demand: a bit for each number of turns that meets it. */
  readonly fits: Uint8Array;
  /** By kind: a bit for each rotation that does not look the same as a smaller one. */
  readonly distinctTurns: Uint8Array;
  /** By kind. */
  readonly placementRules: readonly (readonly PlacementRule[])[];
  readonly drawRanks: Float64Array;

  /** By tile. */
  readonly kinds: Int32Array;
  /** By tile, with one more entry to end the last. Abbeys and gardens come first on a tile. */
  readonly firstPieces: Int32Array;

  /** By piece. */
  readonly tiles: Int32Array;
  readonly features: Uint8Array;
  readonly takesFollower: Uint8Array;
  /** What its pennants and marks add to the key of its region's tally. */
  readonly markKeys: Int32Array;
  /**
   * The piece's open borders, or an abbey's 8 neighbours. A field has one extra, so never
   * completes.
   */
  readonly openings: Int32Array;
  /** For a field, a bit for each castle that it touches, counted from the tile's first piece. */
  readonly castles: Uint16Array;

  /** By figure: each that a player has, besides their plain followers. */
  readonly figures: readonly FigureKind[];
  /**
   * By figure: the fields of its kind that playouts read. Objects of one shape are quicker in V8.
   */
  readonly traits: readonly Traits[];

  readonly tallies: Tallies;

  constructor(readonly terms: Terms) {
    const { shapes, tileSet, farmers, rules } = terms;
    const whole = shapes.flatMap(({ index }) =>
      DIRECTIONS.map((rotation) => tileSet.face(index, rotation)),
    );
    const faces = whole.map((face) => face.filter(({ feature }) => farmers || feature !== 'field'));
    const terrains = whole.map((face) =>
      DIRECTIONS.map((edge) => TERRAIN_CODES.indexOf(terrainAt(face, edge))),
    );
    const byKind = <T>(byFace: T[]): T[][] =>
      shapes.map((_, kind) => byFace.slice(kind * 4, kind * 4 + 4));
    this.faces = faces;
    this.asks = Uint16Array.from(
      terrains.flatMap((edges) => edges.map((terrain, edge) => terrain * TERRAINS ** (edge ^ 2))),
    );
    this.lanes = Int8Array.from(faces.flatMap(lanesOf));
    this.fits = fitsOf(terrains);
    this.placementRules = shapes.map((shape) => rules.placementRulesFor(shape));
    this.drawRanks = Float64Array.from(shapes, (shape) => rules.drawRank(shape));
    const looks = faces.map((face, at) => terrains[at]!.join() + lookOf(face));
    this.distinctTurns = Uint8Array.from(byKind(looks), (turned) =>
      bitsWhere(turned, (look, turns) => turned.indexOf(look) === turns),
    );

    const kinds = shapes.flatMap(({ count }, kind) => Array<number>(count).fill(kind));
    const pieces = kinds.flatMap((kind, tile) => {
      const face = faces[kind * 4]!;
      return face.map((piece) => ({ ...piece, tile, face }));
    });
    let first = 0;
    this.tileCount = kinds.length;
    this.pieceCount = pieces.length;
    this.kinds = Int32Array.from(kinds);
    this.firstPieces = Int32Array.of(0, ...kinds.map((kind) => (first += faces[kind * 4]!.length)));
    this.tiles = Int32Array.from(pieces, ({ tile }) => tile);
    this.features = Uint8Array.from(pieces, (piece) => FEATURE_CODES[kindOf(piece)]);
    this.takesFollower = Uint8Array.from(pieces, (piece) =>
      Number(FOLLOWER.on.includes(kindOf(piece))),
    );
    this.tallies = new Tallies(terms);
    this.markKeys = Int32Array.from(pieces, (piece) => this.tallies.keyOfMarks(piece));
    this.openings = Int32Array.from(pieces, ({ feature, borders }) =>
      feature === 'abbey' ? 8 : borders.length + Number(feature === 'field'),
    );
    this.castles = Uint16Array.from(pieces, ({ face, castles }) =>
      bitsWhere(face, ({ name }) => castles.includes(name)),
    );

    this.figures = rules.figures.flatMap((figure) => Array<FigureKind>(figure.count).fill(figure));
    this.traits = this.figures.map((figure) => ({
      kind: rules.figures.indexOf(figure),
      features: figure.on.reduce((bits, kind) => bits | (1 << FEATURE_CODES[kind]), 0),
      strength: figure.strength,
      earnsTurn: figure.earnsTurn === true,
      recallable: figure.recallable === true,
    }));
  }
}

function lanesOf(face: readonly Piece[]): number[] {
  return DIRECTIONS.flatMap((direction, edge) =>
    [HALF_EDGES[edge * 2]!, direction, HALF_EDGES[edge * 2 + 1]!].map((border) =>
      face.indexOf(pieceAt(face, border)!),
    ),
  );
}

/** Whether a demand asks anything of an edge, as it does if a tile lies across it. */
export function isAsked(demand: number, edge: number): boolean {
  return Math.floor(demand / TERRAINS ** edge) % TERRAINS !== 0;
}

/** Builds `fits`. A face meets 16 demands, as each of its four edges is either required or free. */
function fitsOf(terrainsByFace: readonly (readonly number[])[]): Uint8Array {
  const fits = new Uint8Array((terrainsByFace.length / 4) * DEMANDS);
  for (const [face, terrains] of terrainsByFace.entries()) {
    for (let asked = 0; asked < 16; asked++) {
      const demand = terrains.reduce(
        (sum, terrain, edge) => sum + ((asked >> edge) & 1) * terrain * TERRAINS ** edge,
        0,
      );
      fits[(face >> 2) * DEMANDS + demand]! |= 1 << (face & 3);
    }
  }
  return fits;
}

function lookOf(face: readonly Piece[]): string {
  return face
    .map(({ feature, borders, pennants, marks, castles }) =>
      [
        feature,
        borders,
        pennants,
        marks.map(({ id }) => id),
        castles.map(String).toSorted(),
      ].join(),
    )
    .toSorted()
    .join(' ');
}

function bitsWhere<T>(items: readonly T[], holds: (item: T, place: number) => boolean): number {
  return items.reduce((bits, item, place) => bits | (Number(holds(item, place)) << place), 0);
}
