import { formatSquare, type CarcassonneView, type Landscape } from '@paddock/carcassonne';
import { describeClaim, numberedMarkers, type Cursor } from '@paddock/ui';

export const SITE = '( )';
const CHOSEN = '@';

/** The board as it would be after the move under the cursor, with the other choices marked. */
export function landscapeWith(view: CarcassonneView, { move }: Cursor): Landscape {
  if (move.kind === 'place') {
    const tiles = [...view.tiles, { ...move, index: view.drawn! }];
    return { ...view, tiles, labels: view.places.map((place) => ({ ...place, text: SITE })) };
  }
  const chosen = move.kind === 'follower' && move.spot ? [{ ...move.spot, glyph: CHOSEN }] : [];
  return { ...view, markers: [...numberedMarkers(view), ...chosen] };
}

export function describeCursor({ move, claim, rotations }: Cursor): string {
  if (move.kind !== 'place')
    return claim
      ? `follower ${CHOSEN} on the ${describeClaim(claim)}`
      : 'no follower (the arrows choose one)';
  const ways = rotations === 1 ? 'the only way' : `one of ${rotations} ways`;
  return `tile at ${formatSquare(move)}, turned ${move.rotation} (${ways})`;
}
