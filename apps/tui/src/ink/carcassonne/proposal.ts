import {
  formatSquare,
  isSameSpot,
  isSameSquare,
  type CarcassonneView,
  type Landscape,
  type Square,
} from '@paddock/carcassonne';
import {
  describeClaim,
  numberedMarkers,
  type BoardAnalysis,
  type Cursor,
  type Highlight,
} from '@paddock/carcassonne-ui';
import { DEAD } from './palette.ts';

export const SITE = '( )';
const CHOSEN = '@';
const EXTENT = '+';
const HINTED = '(H)';
const PAYING = '$';
const UNFINISHED = '?';

/** The board with its dead squares marked, and the whole extent of one region. */
export function landscapeOf(
  view: CarcassonneView,
  dead: readonly Square[],
  { region, castles }: Partial<Highlight> = {},
): Required<Omit<Landscape, 'figures'>> {
  // The followers of a region that has been scored stand on it again.
  const posts = [...view.posts, ...(region?.posts ?? [])];
  const markers = [
    ...(region?.spots.map((spot) => ({ ...spot, glyph: EXTENT })) ?? []),
    ...(castles ?? []).flatMap(({ spots, complete }) =>
      spots.map((spot) => ({ ...spot, glyph: complete ? PAYING : UNFINISHED })),
    ),
  ];
  return {
    tiles: view.tiles,
    posts,
    labels: dead.map((square) => ({ ...square, text: DEAD })),
    markers: markers.filter((spot) => !posts.some((post) => isSameSpot(post, spot))),
  };
}

/** What the marks of a highlight mean. */
export function explainMarks({ region, castles = [] }: Partial<Highlight> = {}): string {
  return [
    region && `${EXTENT} the ${region.feature}`,
    castles.some(({ complete }) => complete) && `${PAYING} pays`,
    castles.some(({ complete }) => !complete) && `${UNFINISHED} unfinished`,
  ]
    .filter(Boolean)
    .join('  ');
}

/** The board as it would be after the move under the cursor, with the other choices marked. */
export function landscapeWith(
  view: CarcassonneView,
  analysis: BoardAnalysis,
  { move }: Cursor,
  hint: Cursor | undefined,
): Landscape {
  const spot = move.kind === 'follower' ? move.spot : undefined;
  const region = spot ? analysis.regionOf(spot) : undefined;
  const land = landscapeOf(view, analysis.deadSquares(), region && analysis.highlight(region));
  if (move.kind === 'place') {
    const sites = view.places.map((place) => ({
      ...place,
      text: hint && isSameSquare(hint.square, place) ? HINTED : SITE,
    }));
    const tiles = [...view.tiles, { ...move, index: view.drawn! }];
    return { ...land, tiles, labels: [...sites, ...land.labels] };
  }
  const hinted = hint?.claim ? [{ ...hint.claim.spots[0]!, glyph: 'H' }] : [];
  const chosen = spot ? [{ ...spot, glyph: CHOSEN }] : [];
  return { ...land, markers: [...land.markers, ...numberedMarkers(view), ...hinted, ...chosen] };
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
