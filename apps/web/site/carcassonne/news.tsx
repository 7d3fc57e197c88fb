import type { TurnOrder } from '@paddock/carcassonne';
import {
  describeAdvice,
  latestNews,
  type CarcassonneScene,
  type Cursor,
} from '@paddock/carcassonne-ui';
import type { Notice } from '@paddock/client';
import type { ReactElement } from 'react';
import { Notices, tips } from '../play/notices.tsx';
import type { Panels } from './use-panels.ts';

interface Props {
  readonly onDismiss: () => void;
  readonly scene: CarcassonneScene;
  readonly notices: readonly Notice[];
  readonly log: Panels['log'];
  readonly cursor: Cursor | undefined;
  readonly hint: Cursor | undefined;
  /** Of the region that is pointed at. */
  readonly caption: string | undefined;
}

const TILE_TIP = 'Tap a dashed square to try the tile there, and tap again to turn it.';
const FOLLOWER_TIPS: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'Tap a circle to put a follower there, or go on without one.',
  'score-first': 'Tap a circle on any tile, or go on without a follower. Drag to see the others.',
};
const MOST_NEWS = 3;

/** The words beside the board. */
export function News({
  scene,
  notices,
  log,
  cursor,
  hint,
  caption,
  onDismiss,
}: Props): ReactElement {
  const { game, view, participants } = scene;
  const news = latestNews(log, view.players.length, MOST_NEWS).map(({ text }) => text);
  const tip =
    cursor?.move.kind === 'follower' ? FOLLOWER_TIPS[game.terms.order] : news.join(' ') || TILE_TIP;
  // The board has no coordinates for a hint to name, and the standings have a table.
  const said = notices.map((notice) => ({
    ...notice,
    text:
      notice.move && hint && cursor
        ? describeHint(hint, cursor, notice)
        : notice.text.split('\n')[0]!,
  }));
  return (
    <div className="news">
      <Notices
        onDismiss={onDismiss}
        notices={said.length > 0 ? said : tips(tip)}
        spoken={
          cursor
            ? `${participants.name(view.seat)} may ${describeAdvice(cursor.move, view, game.terms.rules)}.`
            : ''
        }
      />
      <output className="caption">{caption}</output>
    </div>
  );
}

function describeHint(hint: Cursor, cursor: Cursor, { reason }: Notice): string {
  const follower = hint.claim
    ? `take the ${hint.claim.feature} with the star`
    : 'place no follower';
  const advice = hint.move.kind === 'place' ? 'lay the tile at the star' : follower;
  return `Hint: ${advice}. ${reason}${cursor.isAt(hint) ? '' : ' Press Hint again to go there.'}`;
}
