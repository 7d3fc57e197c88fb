import {
  DIRECTIONS,
  HALF_EDGES,
  pieceAt,
  terrainAt,
  type Face,
  type Feature,
  type Terms,
} from '@paddock/carcassonne';

/** No tile, place or piece. */
export const NONE = -1;

// The first three are also the terrains of an edge, where 0 means that anything will do.
export const FIELD = 1;
export const ROAD = 2;
export const CASTLE = 3;
export const ABBEY = 4;

const CODES: Readonly<Record<Feature, number>> = {
  field: FIELD,
  road: ROAD,
  castle: CASTLE,
  abbey: ABBEY,
};

/** Along each edge, clockwise: a half-edge of field, a road or castle, and the other half-edge. */
export const LANES = 3;

/** What a square's neighbours ask of a tile: two bits of terrain for each edge. */
export const DEMANDS = 256;

/**
 * A tile set as flat arrays. A kind is a place in the list of shapes, and a face is a kind × 4 plus
 * its quarter turns. Every single tile has a number, and so has each of its pieces: a piece then
 * needs no setting up when its tile is laid.
 */
export class Tables {
  readonly tileCount: number;
  readonly pieceCount: number;

  /** By face. Without farmers, they have no fields. */
  readonly faces: readonly Face[];
  /** By face and edge. */
  readonly terrains: Uint8Array;
  /** By face, edge and lane: the piece there, counted from the tile's first. */
  readonly lanes: Int8Array;
  /** By kind and demand: a bit for each number of turns that meets it. */
  readonly fits: Uint8Array;
  /** By kind: a bit for each number of turns that looks like no smaller one. */
  readonly distinctTurns: Uint8Array;

  /** By tile. */
  readonly kinds: Int32Array;
  /** By tile, with one more entry to end the last. An abbey comes first on its tile. */
  readonly firstPieces: Int32Array;

  /** By piece. */
  readonly tiles: Int32Array;
  readonly features: Uint8Array;
  readonly pennants: Uint8Array;
  /** The tiles that it lacks when it stands alone. A field always lacks one, so is never complete. */
  readonly openings: Int32Array;
  /** For a field, a bit for each castle that it touches, counted from the tile's first piece. */
  readonly castles: Uint8Array;

  constructor({ shapes, tileSet, farmers }: Terms) {
    const faces = shapes.flatMap(({ index }) =>
      DIRECTIONS.map((rotation) =>
        tileSet.face(index, rotation).filter(({ feature }) => farmers || feature !== 'field'),
      ),
    );
    const terrains = faces.map((face) => DIRECTIONS.map((edge) => CODES[terrainAt(face, edge)]));
    const byKind = <T>(byFace: T[]): T[][] =>
      shapes.map((_, kind) => byFace.slice(kind * 4, kind * 4 + 4));
    this.faces = faces;
    this.terrains = Uint8Array.from(terrains.flat());
    this.lanes = Int8Array.from(faces.flatMap(lanesOf));
    this.fits = Uint8Array.from(byKind(terrains).flatMap(fitsOf));
    this.distinctTurns = Uint8Array.from(byKind(faces.map(lookOf)), (looks) =>
      bitsWhere(looks, (look, turns) => looks.indexOf(look) === turns),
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
    this.features = Uint8Array.from(pieces, ({ feature }) => CODES[feature]);
    this.pennants = Uint8Array.from(pieces, ({ pennants }) => pennants);
    this.openings = Int32Array.from(pieces, ({ feature, borders }) =>
      feature === 'abbey' ? 8 : borders.length + Number(feature === 'field'),
    );
    this.castles = Uint8Array.from(pieces, ({ face, castles }) =>
      bitsWhere(face, ({ name }) => castles.includes(name)),
    );
  }
}

function lanesOf(face: Face): number[] {
  return DIRECTIONS.flatMap((direction, edge) =>
    [HALF_EDGES[edge * 2]!, direction, HALF_EDGES[edge * 2 + 1]!].map((border) =>
      face.indexOf(pieceAt(face, border)!),
    ),
  );
}

function fitsOf(turned: readonly (readonly number[])[]): number[] {
  return Array.from({ length: DEMANDS }, (_, demand) =>
    bitsWhere(turned, (terrains) =>
      terrains.every((terrain, edge) => {
        const wanted = (demand >> (edge * 2)) & 3;
        return wanted === 0 || wanted === terrain;
      }),
    ),
  );
}

function lookOf(face: Face): string {
  return face
    .map(({ feature, borders, pennants, castles }) =>
      [feature, borders, pennants, castles.map(String).toSorted()].join(),
    )
    .toSorted()
    .join(' ');
}

function bitsWhere<T>(items: readonly T[], holds: (item: T, place: number) => boolean): number {
  return items.reduce((bits, item, place) => bits | (Number(holds(item, place)) << place), 0);
}
