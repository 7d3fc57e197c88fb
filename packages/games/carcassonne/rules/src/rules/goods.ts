import { regionsOnLastTile } from '../graph/immutable-graph.ts';
import type { FullGraph } from '../interfaces/index.ts';
import type { RuleSet } from '../rule-set/rule-set.ts';
import {
  adjusted,
  withEvent,
  withPlayer,
  type CarcassonneState,
  type GameEvent,
  type PlayerState,
} from './state.ts';

type Bonus = Extract<GameEvent, { kind: 'bonus' }>;

/** The player whose turn it is takes the goods of what their tile completed. */
export function takeGoods(rules: RuleSet, state: CarcassonneState): CarcassonneState {
  const { seat, graph, players } = state;
  const { goods } = players[seat]!;
  const taken = goods ? goodsCompleted(rules, graph) : [];
  if (!goods || taken.length === 0) return state;
  const richer = withPlayer(state, seat, { goods: adjusted(goods, taken, 1) });
  return withEvent(richer, { kind: 'goods', seat, goods: taken });
}

/** What their goods would pay those who are still in the game, if it ended now. */
export function goodsBonuses(rules: RuleSet, players: readonly PlayerState[]): Bonus[] {
  return rules.goods.flatMap((good) => {
    const held = players.map(({ goods, out }) => (out ? 0 : goods![good.id]!));
    return players.flatMap(({ out }, seat): Bonus | [] => {
      const points = out
        ? 0
        : rules.goodBonus(good, held[seat]!, Math.max(...held.toSpliced(seat, 1)));
      return points > 0 ? { kind: 'bonus', seat, good: good.id, points } : [];
    });
  });
}

function goodsCompleted({ goods }: RuleSet, graph: FullGraph): string[] {
  return regionsOnLastTile(graph)
    .flatMap(({ complete, marks = [] }) => (complete ? marks : []))
    .filter((mark) => goods.some(({ id }) => id === mark))
    .toSorted();
}
