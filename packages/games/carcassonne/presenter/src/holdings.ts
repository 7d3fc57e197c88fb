import type { FigureKind, GoodKind, PlayerState, RuleSet } from '@paddock/carcassonne-rules';

/** Besides plain followers, one entry for each figure. */
export function figuresInHand({ figures }: RuleSet, player: PlayerState): FigureKind[] {
  return figures.flatMap((kind) => Array<FigureKind>(player.figures![kind.id]!).fill(kind));
}

/** The kinds of which a player has any. */
export function goodsHeld(
  { goods }: RuleSet,
  player: PlayerState,
): [kind: GoodKind, held: number][] {
  return goods.flatMap((kind) => {
    const held = player.goods![kind.id]!;
    return held > 0 ? [[kind, held]] : [];
  });
}
