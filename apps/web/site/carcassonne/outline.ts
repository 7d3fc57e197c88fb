// The shapes of a tile's pieces, worked out from its data, on a square from 0 to 100.
import {
  DIRECTIONS,
  HALF_EDGES,
  type Direction,
  type Face,
  type HalfEdge,
} from '@paddock/carcassonne';

export const TILE = 100;

export type Piece = Face[number];
export type Point = readonly [x: number, y: number];

const CENTRE: Point = [50, 50];

/** The point that is `out` from the centre towards an edge, and `along` that edge clockwise. */
function towards(edge: number, out: number, along: number = 0): Point {
  const angle = (edge * Math.PI) / 180;
  const [sin, cos] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  return [50 + out * sin + along * cos, 50 - out * cos + along * sin];
}

function mean(points: readonly Point[]): Point {
  const sum = (axis: 0 | 1): number => points.reduce((total, point) => total + point[axis], 0);
  return [sum(0) / points.length, sum(1) / points.length];
}

const at = (point: Point): string => point.join(' ');
const edgesOf = ({ borders }: Piece): Direction[] => borders as Direction[];

function nearHalf(half: HalfEdge, out: number, along: number): Point {
  const place = HALF_EDGES.indexOf(half);
  return towards(DIRECTIONS[place >> 1]!, out, place % 2 === 0 ? -along : along);
}

/** A castle follows its own edges, and a wall curves across from each to the next. */
export function castleOutline(castle: Piece): { ground: string; wall: string } {
  const edges = edgesOf(castle);
  const sides = edges.map((edge, place) => {
    const next = edges[(place + 1) % edges.length]!;
    const gap = (next - edge + 270) % 360;
    const [from, to] = [towards(edge, 50, 50), towards(next, 50, -50)];
    // A wall from corner to corner bows inwards, to leave room for a road.
    const pulls =
      gap === 180
        ? [towards(edge, 24, 8), towards(next, 24, -8)]
        : [towards(edge, 10, 10), towards(next, 10, -10)];
    return { from, curve: gap === 0 ? '' : `C${[...pulls, to].map(at).join(' ')}` };
  });
  return {
    ground: `M${at(towards(edges[0]!, 50, -50))}${sides.map(({ from, curve }) => `L${at(from)}${curve}`).join('')}Z`,
    wall: sides.map(({ from, curve }) => curve && `M${at(from)}${curve}`).join(''),
  };
}

export function roadOutline(road: Piece): string {
  const ends = edgesOf(road).map((edge) => at(towards(edge, 50)));
  if (ends.length === 2) return `M${ends[0]}Q${at(CENTRE)} ${ends[1]}`;
  return ends.map((end) => `M${end}L${at(CENTRE)}`).join('');
}

/** The fields, each to be painted over those before it. Roads and castles hide their seams. */
export function fieldOutlines(face: Face): { piece: Piece; outline: string }[] {
  const fields = face.filter(({ feature }) => feature === 'field');
  const open = fields.filter((field) => !bendAround(face, field));
  const ownerOf = (place: number): Piece | undefined =>
    [0, 1, -1, 2, -2, 3, -3, 4]
      .map((step) => HALF_EDGES.at((place + step) % 8)!)
      .map((half) => open.find(({ borders }) => borders.includes(half)))
      .find(Boolean);
  return [
    ...open.map((piece) => ({
      piece,
      outline: HALF_EDGES.filter((_, place) => ownerOf(place) === piece)
        .map(wedge)
        .join(''),
    })),
    ...fields.flatMap((piece) => {
      const bend = bendAround(face, piece);
      if (!bend) return [];
      const corner = nearHalf(piece.borders[0] as HalfEdge, 50, 50);
      return { piece, outline: `${roadOutline(bend)}L${at(corner)}Z` };
    }),
  ];
}

function wedge(half: HalfEdge): string {
  return `M${at(CENTRE)}L${at(nearHalf(half, 50, 0))}L${at(nearHalf(half, 50, 50))}Z`;
}

/** The road that cuts this field off in a corner, if one does. */
function bendAround(face: Face, field: Piece): Piece | undefined {
  const halves = field.borders as HalfEdge[];
  if (halves.length !== 2 || new Set(halves.map((half) => at(nearHalf(half, 50, 50)))).size > 1) {
    return undefined;
  }
  const edges = halves.map((half) => DIRECTIONS[HALF_EDGES.indexOf(half) >> 1]!);
  return face.find((piece) => piece.feature === 'road' && piece.borders.join() === edges.join());
}

/** Where a follower stands on a piece. */
export function standOf(face: Face, piece: Piece): Point {
  const edges = edgesOf(piece);
  switch (piece.feature) {
    case 'castle':
      return mean(edges.map((edge) => towards(edge, 36)));
    case 'road':
      return mean(edges.map((edge) => towards(edge, edges.length > 1 ? 25 : 33)));
    case 'abbey':
      return abbeySite(face);
    case 'field':
      return clearing(face, piece);
  }
}

export function pennantSite(castle: Piece): Point {
  return towards(edgesOf(castle)[0]!, 37, castle.borders.length > 1 ? -8 : -20);
}

/** An abbey stands aside for a road that passes through. */
function abbeySite(face: Face): Point {
  const isCrossed = face.some(({ feature, borders }) => feature === 'road' && borders.length > 1);
  const free = DIRECTIONS.find((edge) => !face.some(({ borders }) => borders.includes(edge)));
  return isCrossed && free !== undefined ? towards(free, 26) : CENTRE;
}

/** The part of a field that is farthest from the tile's other pieces. */
function clearing(face: Face, field: Piece): Point {
  const others = face
    .filter(({ feature }) => feature !== 'field')
    .map((piece) => standOf(face, piece));
  const room = ([x, y]: Point): number =>
    Math.min(TILE, ...others.map(([u, v]) => Math.hypot(x - u, y - v)));
  const halves = field.borders as HalfEdge[];
  if (bendAround(face, field)) return nearHalf(halves[0]!, 34, 34);
  // A strip between two walls is widest in the middle.
  if (halves.length === 2 && halves[0]![0] === halves[1]![0]) return nearHalf(halves[0]!, 38, 0);
  const sites = halves.map((half) => nearHalf(half, 36, 23));
  return sites.toSorted((a, b) => room(b) - room(a))[0]!;
}
