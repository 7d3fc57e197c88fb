import {
  drawFace,
  formatSquare,
  type CarcassonneView,
  type Claim,
  type Direction,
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
    const look = square + JSON.stringify(drawFace(tileSet.face(drawn!, rotation)));
    if (seen.has(look)) continue;
    seen.add(look);
    sites.set(square, { x, y, rotations: [...(sites.get(square)?.rotations ?? []), rotation] });
  }
  return [...sites.values()];
}

/** The most valuable first. People choose by a claim's place in this list, from 1. */
export function rankedClaims({ claims }: CarcassonneView): Claim[] {
  return claims.toSorted((a, b) => b.worth - a.worth);
}

export function numberedMarkers(view: CarcassonneView): (Spot & { glyph: string })[] {
  return rankedClaims(view)
    .slice(0, NUMBERED_CLAIMS)
    .map(({ spots }, place) => ({ ...spots[0]!, glyph: String(place + 1) }));
}
