import type { CarcassonneView, TileSet } from '@paddock/carcassonne';
import { Cursor } from '@paddock/carcassonne-ui';
import type { ReactElement } from 'react';
import { IconButton } from '../parts/icon.tsx';
import { TilePicture } from './tile-art.tsx';

interface Props {
  readonly tileSet: TileSet;
  readonly view: CarcassonneView;
  /** There is none while the computer moves. */
  readonly cursor: Cursor | undefined;
  readonly canConfirm: boolean;
  readonly onCursor: (to: Cursor) => void;
  readonly onConfirm: () => void;
}

/** The tile in hand, and buttons for all that the board does by touch. */
export function MoveBar({
  tileSet,
  view,
  cursor,
  canConfirm,
  onCursor,
  onConfirm,
}: Props): ReactElement {
  const last = view.tiles.at(-1)!;
  const turned = cursor?.move.kind === 'place' ? cursor.move.rotation : 0;
  const face =
    view.drawn === null
      ? tileSet.face(last.index, last.rotation)
      : tileSet.face(view.drawn, turned);
  return (
    <div className="move-bar">
      <TilePicture face={face} label={`Tile ${view.drawn ?? last.index}`} />
      <IconButton
        icon="back"
        label="Previous choice"
        unavailable={!cursor}
        onClick={() => onCursor(cursor!.step(-1))}
      />
      <IconButton
        icon="forward"
        label="Next choice"
        unavailable={!cursor}
        onClick={() => onCursor(cursor!.step(1))}
      />
      <IconButton
        icon="rotate"
        label="Turn the tile"
        unavailable={!cursor || cursor.rotations < 2}
        onClick={() => onCursor(cursor!.rotate())}
      />
      <button type="button" className="primary" aria-disabled={!canConfirm} onClick={onConfirm}>
        {actionOf(cursor)}
      </button>
    </div>
  );
}

function actionOf(cursor: Cursor | undefined): string {
  if (!cursor) return 'Thinking…';
  if (cursor.move.kind === 'place') return 'Lay the tile';
  return cursor.claim ? `Take the ${cursor.claim.feature}` : 'No follower';
}
