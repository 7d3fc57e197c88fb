import {
  awardsFor,
  claimsOn,
  FAMILY,
  NO_FOLLOWER,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
  type FullGraph,
  type TurnOrder,
} from '@paddock/carcassonne';
import type { Random, Role } from '@paddock/engine';

export const greedy: Role<CarcassonneGame> = {
  id: 'greedy',
  family: FAMILY,
  description: 'Takes the turn that gives it the largest lead if the game ended now',
  create: ({ game, random }) => ({
    move: (view: CarcassonneView) =>
      view.phase === 'tile' ? bestPlace(game, view, random) : bestFollower(view, random),
  }),
};

function bestPlace(game: CarcassonneGame, view: CarcassonneView, random: Random): CarcassonneMove {
  const graph = game.graph(view);
  const tiles = graph.potentialLocationsForTile(view.drawn!);
  const { x, y, rotation } = random.pick(
    best(tiles, (tile) => leadAfter(graph.insertTile(tile), view, game.terms.order)),
  );
  return { kind: 'place', x, y, rotation };
}

/** A follower on a free region wins all its worth and takes nothing from anyone. */
function bestFollower({ claims }: CarcassonneView, random: Random): CarcassonneMove {
  const paying = claims.filter((claim) => claim.worth > 0);
  if (paying.length === 0) return NO_FOLLOWER;
  const { spots } = random.pick(best(paying, (claim) => claim.worth));
  return { kind: 'follower', spot: spots[0]! };
}

/** The lead over the best opponent, were the game to end after this tile and the best follower. */
function leadAfter(graph: FullGraph, { seat, players }: CarcassonneView, order: TurnOrder): number {
  const totals = players.map(({ score, out }) => (out ? -Infinity : score));
  let { supply } = players[seat]!;
  for (const { points, winners, followers, final } of awardsFor(graph.regions(), players.length)) {
    for (const winner of winners) totals[winner]! += points;
    if (!final && order === 'score-first') supply += followers[seat]!;
  }
  const claims = supply > 0 ? claimsOn(graph, order) : [];
  const own = totals[seat]! + Math.max(0, ...claims.map((claim) => claim.worth));
  return own - Math.max(...totals.toSpliced(seat, 1));
}

function best<T>(options: readonly T[], merit: (option: T) => number): T[] {
  const merits = options.map(merit);
  const most = Math.max(...merits);
  return options.filter((_, place) => merits[place] === most);
}
