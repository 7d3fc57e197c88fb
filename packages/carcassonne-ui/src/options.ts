import {
  drawFace,
  formatSquare,
  type CarcassonneMove,
  type CarcassonneView,
  type Claim,
  type Direction,
  type Face,
  type Spot,
  type Square,
  type TileSet,
} from '@paddock/carcassonne';

/** A square where the drawn tile fits, and the rotations in which it does. */
export interface Site extends Square {
  readonly rotations: readonly Direction[];
}

/** As many as can be numbered on a board with one character each. */
export const NUMBERED_CLAIMS = 9;

/** Of rotations that look alike, a person is offered only the first. */
export function sitesOf(tileSet: TileSet, { drawn, places }: CarcassonneView): Site[] {
  const sites = new Map<string, Site>();
  const seen = new Set<string>();
  for (const { x, y, rotation } of places) {
    const square = formatSquare({ x, y });
    const look = square + lookOf(tileSet.face(drawn!, rotation));
    if (seen.has(look)) continue;
    seen.add(look);
    sites.set(square, { x, y, rotations: [...(sites.get(square)?.rotations ?? []), rotation] });
  }
  return [...sites.values()];
}

/** Where two fields meet is not drawn, so their borders count besides the picture. */
function lookOf(face: Face): string {
  const fields = face
    .filter(({ feature }) => feature === 'field')
    .map(({ borders }) => borders.join());
  return JSON.stringify([drawFace(face), fields.toSorted()]);
}

/** The most valuable first. People choose by a claim's place in this list, from 1. */
export function rankedClaims({ claims }: CarcassonneView): Claim[] {
  return claims.toSorted((a, b) => b.worth - a.worth);
}

/** Whether there is anything to do with a figure, once the tile is laid. */
export function hasFigureChoice({ claims, figureClaims, recalls }: CarcassonneView): boolean {
  return claims.length + figureClaims.length + recalls.length > 0;
}

/** One move for each choice but none, in the order of their numbers: plain followers first. */
export function figureMoves(view: CarcassonneView): CarcassonneMove[] {
  return [
    ...rankedClaims(view).map(({ spots }) => ({ kind: 'follower', spot: spots[0]! }) as const),
    ...view.figureClaims.map(
      ({ spots, figure }) => ({ kind: 'follower', spot: spots[0]!, figure }) as const,
    ),
    ...view.recalls.map(({ x, y }) => ({ kind: 'recall', x, y }) as const),
  ];
}

export function numberedMarkers(view: CarcassonneView): (Spot & { glyph: string })[] {
  return rankedClaims(view)
    .slice(0, NUMBERED_CLAIMS)
    .map(({ spots }, place) => ({ ...spots[0]!, glyph: String(place + 1) }));
}
