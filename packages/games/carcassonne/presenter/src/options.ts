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
} from '@paddock/carcassonne-rules';
import { covers } from './highlight.ts';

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

/**
 * A key for how a rotation looks. The picture omits the borders between fields, so they are added.
 */
function lookOf(face: Face): string {
  const fields = face
    .filter(({ feature }) => feature === 'field')
    .map(({ borders }) => borders.join());
  return JSON.stringify([drawFace(face), fields.toSorted()]);
}

/** A region of the board where a figure may go, and a move for each kind of figure that may. */
export interface Opening {
  readonly claim: Claim;
  readonly spot: Spot;
  readonly moves: readonly CarcassonneMove[];
}

/**
 * The regions open to a figure, as people number them from 1: a plain follower's first, by worth.
 */
export function openingsOf({ claims, figureClaims }: CarcassonneView): Opening[] {
  const all: (Claim & { readonly figure?: string })[] = [
    ...claims.toSorted((a, b) => b.worth - a.worth),
    ...figureClaims,
  ];
  return all.flatMap((claim): Opening | [] => {
    const spot = claim.spots[0]!;
    const here = all.filter((each) => covers(each, spot));
    if (here[0] !== claim) return [];
    const moves = here.map(
      ({ figure }) => ({ kind: 'follower', spot, ...(figure && { figure }) }) as const,
    );
    return { claim, spot, moves };
  });
}

/** Whether there is anything to do with a figure, once the tile is laid. */
export function hasFigureChoice({ claims, figureClaims, recalls }: CarcassonneView): boolean {
  return claims.length + figureClaims.length + recalls.length > 0;
}

/**
 * Every move except `none`, in numbered order: each opening's first figure, other figures, recalls.
 */
export function figureMoves(view: CarcassonneView): CarcassonneMove[] {
  const openings = openingsOf(view);
  return [
    ...openings.map(({ moves }) => moves[0]!),
    ...openings.flatMap(({ moves }) => moves.slice(1)),
    ...view.recalls.map(({ x, y }) => ({ kind: 'recall', x, y }) as const),
  ];
}

export function numberedMarkers(view: CarcassonneView): (Spot & { glyph: string })[] {
  return openingsOf(view)
    .slice(0, NUMBERED_CLAIMS)
    .map(({ spot }, place) => ({ ...spot, glyph: String(place + 1) }));
}
