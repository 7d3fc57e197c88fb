import {
  awardsFor,
  figureClaimsOn,
  finalScores,
  takeGoods,
  claimsOn,
  FAMILY,
  NO_FOLLOWER,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
  type CarcassonneState,
  type Terms,
} from '@paddock/carcassonne-rules';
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
  const state = game.stateOf(view);
  const { graph } = state;
  const tiles = graph.potentialLocationsForTile(view.drawn!);
  const { x, y, rotation } = random.pick(
    best(tiles, (tile) => leadAfter(game.terms, { ...state, graph: graph.insertTile(tile) })),
  );
  return { kind: 'place', x, y, rotation };
}

/**
 * A follower on a free region gains its whole worth and costs no one else, so the best gain wins.
 */
function bestFollower({ claims, figureClaims }: CarcassonneView, random: Random): CarcassonneMove {
  const plain = claims.map((claim) => ({ ...claim, figure: undefined, gain: claim.worth }));
  const paying = [...plain, ...figureClaims].filter((claim) => claim.gain > 0);
  if (paying.length === 0) return NO_FOLLOWER;
  const { spots, figure } = random.pick(best(paying, (claim) => claim.gain));
  return { kind: 'follower', spot: spots[0]!, ...(figure && { figure }) };
}

/** The lead over the best opponent if the game ended after this tile and the best figure on it. */
function leadAfter({ order, rules }: Terms, laid: CarcassonneState): number {
  const { graph, seat, players } = takeGoods(rules, laid);
  const regions = graph.regions();
  const totals = finalScores(rules, players, regions).map((total, each) =>
    players[each]!.out ? -Infinity : total,
  );
  const returned = order === 'score-first' ? regions.filter(({ complete }) => complete) : [];
  const supply = awardsFor(returned, players.length).reduce(
    (sum, { followers }) => sum + followers[seat]!,
    players[seat]!.supply,
  );
  const gains = [
    ...(supply > 0 ? claimsOn(graph, order) : []).map(({ worth }) => worth),
    ...figureClaimsOn(rules, laid).map(({ gain }) => gain),
  ];
  return totals[seat]! + Math.max(0, ...gains) - Math.max(...totals.toSpliced(seat, 1));
}

function best<T>(options: readonly T[], merit: (option: T) => number): T[] {
  const merits = options.map(merit);
  const most = Math.max(...merits);
  return options.filter((_, place) => merits[place] === most);
}
