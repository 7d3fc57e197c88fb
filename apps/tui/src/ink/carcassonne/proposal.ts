import {
  formatSquare,
  isSameSpot,
  isSameSquare,
  type CarcassonneView,
  type Landscape,
  type Region,
  type Square,
} from '@paddock/carcassonne';
import { BoardAnalysis, Cursor, describeClaim, numberedMarkers } from '@paddock/carcassonne-ui';
import { DEAD } from './palette.ts';

export const SITE = '( )';
const CHOSEN = '@';
const EXTENT = '+';

/** The board with its dead squares marked, and the whole extent of one region. */
export function landscapeOf(
  view: CarcassonneView,
  dead: readonly Square[],
  region?: Region,
): Required<Landscape> {
  const free = region?.spots.filter((spot) => !view.posts.some((post) => isSameSpot(post, spot)));
  return {
    ...view,
    labels: dead.map((square) => ({ ...square, text: DEAD })),
    markers: (free ?? []).map((spot) => ({ ...spot, glyph: EXTENT })),
  };
}

/** The board as it would be after the move under the cursor, with the other choices marked. */
export function landscapeWith(
  view: CarcassonneView,
  dead: readonly Square[],
  analysis: BoardAnalysis,
  { move }: Cursor,
): Landscape {
  const spot = move.kind === 'follower' ? move.spot : undefined;
  const land = landscapeOf(view, dead, spot ? analysis.regionOf(spot) : undefined);
  if (move.kind === 'place') {
    const sites = view.places.map((place) => ({ ...place, text: SITE }));
    const tiles = [...view.tiles, { ...move, index: view.drawn! }];
    return { ...land, tiles, labels: [...sites, ...land.labels] };
  }
  const chosen = spot ? [{ ...spot, glyph: CHOSEN }] : [];
  return { ...land, markers: [...land.markers, ...numberedMarkers(view), ...chosen] };
}

export function describeCursor({ move, claim, rotations }: Cursor): string {
  if (move.kind !== 'place')
    return claim
      ? `follower ${CHOSEN} on the ${describeClaim(claim)}`
      : 'no follower (the arrows choose one)';
  const ways = rotations === 1 ? 'the only way' : `one of ${rotations} ways`;
  return `tile at ${formatSquare(move)}, turned ${move.rotation} (${ways})`;
}

export function describeEmpty(
  square: Square,
  view: CarcassonneView,
  dead: readonly Square[],
): string {
  if (view.tiles.some((tile) => isSameSquare(tile, square))) return 'Nothing here can be scored.';
  const isDead = dead.some((each) => isSameSquare(each, square));
  return isDead ? 'None of the tiles that are left can fill this square.' : 'An empty square.';
}
