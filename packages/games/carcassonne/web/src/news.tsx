import {
  describeAdvice,
  latestNews,
  type CarcassonneScene,
  type Cursor,
} from '@paddock/carcassonne-presenter';
import { kindOf, type RuleSet, type TurnOrder } from '@paddock/carcassonne-rules';
import type { Notice } from '@paddock/client';
import { Notices, tips } from '@paddock/web-kit';
import type { ReactElement } from 'react';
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
const FIGURE_TIP = 'Tap a circle and choose a figure for it, or go on without one.';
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
  const hasOthers = view.figureClaims.length + view.recalls.length > 0;
  const followerTip = hasOthers ? FIGURE_TIP : FOLLOWER_TIPS[game.terms.order];
  const tip =
    cursor && view.phase === 'follower'
      ? followerTip
      : news.join(' ') || (participants.isHere(view.seat) && TILE_TIP);
  // The board has no coordinates for a hint to name, and the standings have a table.
  const said = notices.map((notice) => ({
    ...notice,
    text:
      notice.move && hint && cursor
        ? describeHint(hint, cursor, game.terms.rules, notice)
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

function describeStar({ move, claim, recall, figure }: Cursor, rules: RuleSet): string {
  if (move.kind === 'place') return 'lay the tile at the star';
  if (recall) return `recall the ${rules.figure(recall.figure)!.name} at the star`;
  if (!claim) return 'place no follower';
  const verb = figure ? `put the ${rules.figure(figure)!.name} on` : 'take';
  return `${verb} the ${kindOf(claim)} with the star`;
}

function describeHint(hint: Cursor, cursor: Cursor, rules: RuleSet, { reason }: Notice): string {
  const advice = describeStar(hint, rules);
  return `Hint: ${advice}. ${reason}${cursor.isAt(hint) ? '' : ' Press Hint again to go there.'}`;
}
