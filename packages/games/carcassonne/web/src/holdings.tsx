import { figuresInHand, goodsHeld } from '@paddock/carcassonne-presenter';
import type { PlayerState, RuleSet } from '@paddock/carcassonne-rules';
import type { Seat } from '@paddock/engine';
import type { ReactElement } from 'react';
import { FigurePicture } from './follower.tsx';
import { MarkPicture } from './mark-art.tsx';

interface Props {
  readonly rules: RuleSet;
  readonly player: PlayerState;
}

/** The figures in a player's hand besides plain followers, and their goods. */
export function Holdings({
  rules,
  player,
  seat,
}: Props & { readonly seat: Seat }): ReactElement | null {
  if (rules.figures.length + rules.goods.length === 0) return null;
  return (
    <div className="holdings">
      {figuresInHand(rules, player).map((figure, place) => (
        <FigurePicture key={place} {...{ seat, figure }} />
      ))}
      <Goods {...{ rules, player }} />
    </div>
  );
}

export function Goods({ rules, player }: Props): ReactElement {
  return (
    <>
      {goodsHeld(rules, player).map(([good, held]) => (
        <span key={good.id} className="good" title={`${held} ${good.id}`}>
          {held}
          <MarkPicture mark={good} />
        </span>
      ))}
    </>
  );
}
