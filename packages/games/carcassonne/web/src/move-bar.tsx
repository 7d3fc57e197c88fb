import { Cursor } from '@paddock/carcassonne-presenter';
import {
  kindOf,
  type CarcassonneView,
  type RuleSet,
  type TileSet,
} from '@paddock/carcassonne-rules';
import { IconButton } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { nameOfTile, TilePicture } from './tile-art.tsx';

interface Props {
  readonly tileSet: TileSet;
  readonly rules: RuleSet;
  readonly view: CarcassonneView;
  /** There is none while someone else moves. */
  readonly cursor: Cursor | undefined;
  /** What the button says meanwhile. */
  readonly waiting: string;
  readonly canConfirm: boolean;
  readonly onCursor: (to: Cursor) => void;
  readonly onConfirm: () => void;
}

/** The tile in hand, and buttons for all that the board does by touch. */
export function MoveBar({
  tileSet,
  rules,
  view,
  cursor,
  waiting,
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
      <TilePicture face={face} label={nameOfTile(tileSet, view.drawn ?? last.index)} />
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
        label={cursor && cursor.figures.length > 1 ? 'Change the figure' : 'Turn the tile'}
        unavailable={!cursor || cursor.rotations < 2}
        onClick={() => onCursor(cursor!.rotate())}
      />
      <button type="button" className="primary" aria-disabled={!canConfirm} onClick={onConfirm}>
        {cursor ? actionOf(cursor, rules) : waiting}
      </button>
    </div>
  );
}

function actionOf(cursor: Cursor, rules: RuleSet): string {
  if (cursor.move.kind === 'place') return 'Lay the tile';
  const { claim, recall, figure } = cursor;
  if (recall) return `Recall the ${rules.figure(recall.figure)!.name}`;
  if (!claim) return 'No follower';
  return figure ? `Place the ${rules.figure(figure)!.name}` : `Take the ${kindOf(claim)}`;
}
