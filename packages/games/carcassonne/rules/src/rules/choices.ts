import { regionsOnLastTile, regionsWhere } from '../graph/immutable-graph.ts';
import { objectionToFigure } from '../graph/posts.ts';
import {
  FOLLOWERS,
  type FullGraph,
  type Index,
  type Region,
  type Spot,
  type TurnOrder,
  type Valuation,
} from '../interfaces/index.ts';
import { kindOf } from '../rule-set/base-rules.ts';
import type { RuleSet } from '../rule-set/rule-set.ts';
import { byReadingOrder, isSameSquare, POSITIONS } from '../tiles/geometry.ts';
import { formatSpot } from '../tiles/notation.ts';
import type { Place } from './move.ts';
import { awardsFor, valuationOf } from './scoring.ts';
import { inHand, type CarcassonneState } from './state.ts';

/** A region that a follower may take, and the spots from which it may. */
export interface Claim extends Valuation {
  readonly spots: readonly Spot[];
}

/** A region where another kind of figure may go. */
export interface FigureClaim extends Claim {
  readonly figure: string;
  /** The points that it would win its owner, if the game ended now. */
  readonly gain: number;
}

/** A figure that may be taken back, and what it would score. */
export interface Recall extends Spot {
  readonly figure: string;
  readonly worth: number;
}

// The lists are sorted, so that a seed gives the same game on anyone's graph.

export function placesFor(graph: FullGraph, index: Index): Place[] {
  return graph
    .potentialLocationsForTile(index)
    .map(({ x, y, rotation }) => ({ x, y, rotation }))
    .toSorted((a, b) => byReadingOrder(a, b) || a.rotation - b.rotation);
}

/** Where a follower may go once the last tile is laid. */
export function claimsOn(graph: FullGraph, order: TurnOrder): Claim[] {
  const isAllowed = order === 'score-first' ? onAnyTile(graph) : onLastTile(graph);
  return regionsWhere(graph, ({ posts, spots }) => posts.length === 0 && spots.some(isAllowed))
    .filter(({ garden }) => !garden)
    .map((region) => claimOf(region, isAllowed))
    .toSorted(byFirstSpot);
}

/** Where the other figures in the player's hand may go, kind by kind. */
export function figureClaimsOn(
  rules: RuleSet,
  { graph, players, seat }: CarcassonneState,
): FigureClaim[] {
  const held = rules.figures.filter(({ id }) => inHand(players[seat]!, id) > 0);
  const regions = held.length > 0 ? regionsOnLastTile(graph) : [];
  return held.flatMap((figure) =>
    regions
      .filter(
        (region) =>
          !objectionToFigure(figure, FOLLOWERS[seat]!, {
            kind: kindOf(region),
            name: '',
            posts: region.posts,
          }),
      )
      .map((region): FigureClaim => {
        const [award] = awardsFor([region], players.length);
        const bonus = rules.figureBonus(figure, region);
        const gain = award ? bonus * Number(award.winners.includes(seat)) : region.worth + bonus;
        return { ...claimOf(region, onLastTile(graph)), figure: figure.id, gain };
      })
      .toSorted(byFirstSpot),
  );
}

export function recallsOn(rules: RuleSet, { graph, seat }: CarcassonneState): Recall[] {
  if (!rules.figures.some(({ recallable }) => recallable)) return [];
  return regionsWhere(graph, ({ posts }) => posts.length > 0)
    .flatMap(({ posts, worth }) =>
      posts
        .filter(
          (post) => post.follower === FOLLOWERS[seat] && rules.figure(post.figure)!.recallable,
        )
        .map(({ x, y, position, figure }) => ({ x, y, position, figure: figure!, worth })),
    )
    .toSorted(bySpot);
}

function claimOf(region: Region, isAllowed: (spot: Spot) => boolean): Claim {
  const spots = region.spots.filter(isAllowed).map(({ x, y, position }) => ({ x, y, position }));
  return { ...valuationOf(region), spots: spots.toSorted(bySpot) };
}

function byFirstSpot(a: Claim, b: Claim): number {
  return bySpot(a.spots[0]!, b.spots[0]!);
}

function onLastTile(graph: FullGraph): (spot: Spot) => boolean {
  const last = graph.tiles().at(-1)!;
  return (spot) => isSameSquare(spot, last);
}

function onAnyTile(graph: FullGraph): (spot: Spot) => boolean {
  const pairs = graph.potentialLocationsForFollowers();
  const open = new Set(pairs.map(([{ x, y }, position]) => formatSpot({ x, y, position })));
  return (spot) => open.has(formatSpot(spot));
}

export function bySpot(a: Spot, b: Spot): number {
  return byReadingOrder(a, b) || POSITIONS.indexOf(a.position) - POSITIONS.indexOf(b.position);
}
