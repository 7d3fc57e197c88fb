import { ok, quote, refuse, series, type Result, type Seat } from '@paddock/engine';
import { regionsOnLastTile, withFigure, withoutFigure } from '../graph/immutable-graph.ts';
import { FOLLOWERS, type FullGraph } from '../interfaces/index.ts';
import type { RuleSet } from '../rule-set/rule-set.ts';
import { pieceAt } from '../tiles/face.ts';
import { isSameSpot, isSameSquare, type Square } from '../tiles/geometry.ts';
import { formatSpot, formatSquare } from '../tiles/notation.ts';
import { claimsOn, recallsOn } from './choices.ts';
import { tileAt, unlessRefused } from './history.ts';
import type { CarcassonneMove } from './move.ts';
import { scoreRecalled } from './scoring.ts';
import {
  adjusted,
  inHand,
  withEvent,
  withPlayer,
  type CarcassonneState as State,
  type Terms,
} from './state.ts';

export function placeFigure(
  { order, tileSet, rules }: Terms,
  state: State,
  { spot: given, figure }: Extract<CarcassonneMove, { kind: 'follower' }>,
): Result<State> {
  if (!given) return ok(state);
  const { seat, graph } = state;
  const player = state.players[seat]!;
  const kind = rules.figure(figure);
  if (!kind) return refuse(`This game has no figure ${quote(figure!)}.`);
  if (inHand(player, figure) === 0) return refuse(`The player has no ${kind.name} left.`);
  const last = graph.tiles().at(-1)!;
  if (order === 'follower-first' && !isSameSquare(given, last)) {
    return refuse(`A follower goes on the tile just laid, at ${formatSquare(last)}.`);
  }
  const tile = tileAt(graph, given);
  if (!tile) return refuse(`There is no tile at ${formatSquare(given)}.`);
  const placed = unlessRefused(() =>
    withFigure(graph, tile, { ...given, follower: FOLLOWERS[seat]!, figure }),
  );
  if (!placed.ok) return placed;

  const { feature, name } = pieceAt(tileSet.faceOf(tile), given.position)!;
  const spot = { x: given.x, y: given.y, position: name };
  // The graph allows a follower on a region just completed, but the score-first order does not.
  if (
    !figure &&
    !claimsOn(graph, order).some(({ spots }) => spots.some((each) => isSameSpot(each, spot)))
  ) {
    return refuse(`The ${feature} at ${formatSpot(spot)} is complete.`);
  }
  const hand = figure
    ? { figures: adjusted(player.figures!, [figure], -1) }
    : { supply: player.supply - 1 };
  const spent = withPlayer({ ...state, graph: placed.value }, seat, hand);
  return ok(
    withEvent(spent, { kind: 'follower', seat, feature, ...spot, ...(figure && { figure }) }),
  );
}

export function recallFigure({ rules }: Terms, state: State, square: Square): Result<State> {
  const names = rules.figures.filter(({ recallable }) => recallable).map(({ name }) => name);
  if (names.length === 0) return refuse('This game has no figure that can be recalled.');
  const recall = recallsOn(rules, state).find((each) => isSameSquare(each, square));
  if (!recall)
    return refuse(`The player has no ${series(names, 'or')} at ${formatSquare(square)}.`);
  const { seat, graph } = state;
  const { x, y, position, figure } = recall;
  const region = graph.regions().find(({ spots }) => isSameSpot(spots[0]!, recall))!;
  const vacated = { ...state, graph: withoutFigure(graph, recall) };
  return ok(
    scoreRecalled(withEvent(vacated, { kind: 'recall', seat, x, y, position, figure }), region),
  );
}

/** Whether the last tile extends a region where this seat has a figure that earns a turn. */
export function earnsTurn(rules: RuleSet, graph: FullGraph, seat: Seat): boolean {
  if (!rules.figures.some((figure) => figure.earnsTurn)) return false;
  return regionsOnLastTile(graph)
    .flatMap((region) => region.posts)
    .some((post) => post.follower === FOLLOWERS[seat] && rules.figure(post.figure)!.earnsTurn);
}
