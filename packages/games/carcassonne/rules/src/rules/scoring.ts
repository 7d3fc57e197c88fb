import type { Seat } from '@paddock/engine';
import { strengthOf } from '../graph/posts.ts';
import {
  FOLLOWERS,
  type Completed,
  type Post,
  type Region,
  type Valuation,
} from '../interfaces/index.ts';
import { tallyOf } from '../rule-set/base-rules.ts';
import type { RuleSet } from '../rule-set/rule-set.ts';
import { goodsBonuses } from './goods.ts';
import {
  adjusted,
  withEvent,
  withPlayer,
  type Award,
  type CarcassonneState,
  type PlayerState,
} from './state.ts';

/** Scores what the last tile completed, and returns the followers on it. */
export function scoreCompleted(state: CarcassonneState): CarcassonneState {
  const seats = state.players.length;
  const occupied = state.graph
    .completeRegions()
    .map((completed) => ({ points: completed.score(), followers: followersOf(completed, seats) }))
    .filter(({ followers }) => followers.some((count) => count > 0));
  if (occupied.length === 0) return state;
  // A `Completed` gives the points but not the kind of region, so match each to a `Region`.
  const unpaired = new Set(state.graph.regions().filter((region) => region.complete));
  const awards = occupied.map(({ points, followers }) => {
    const region = [...unpaired].find(
      (each) => each.worth === points && followersOn(each, seats).join() === followers.join(),
    );
    if (region) unpaired.delete(region);
    return awardOf(points, followers, region);
  });
  return inOrder(awards).reduce(grant, state);
}

/** Scores a region as it stands, and returns the figure on it. */
export function scoreRecalled(state: CarcassonneState, region: Region): CarcassonneState {
  return grant(state, { ...awardsFor([region], state.players.length)[0]!, final: false });
}

/** Ends the game with the scoring of unfinished regions, fields and goods. */
export function scoreUnfinished(rules: RuleSet, before: CarcassonneState): CarcassonneState {
  const unfinished = before.graph.regions().filter((region) => !region.complete);
  let state = inOrder(awardsFor(unfinished, before.players.length)).reduce(grant, before);
  for (const bonus of goodsBonuses(rules, state.players)) {
    const score = state.players[bonus.seat]!.score + bonus.points;
    state = withEvent(withPlayer(state, bonus.seat, { score }), bonus);
  }
  return { ...state, phase: 'over', drawn: null, extraTurn: null };
}

/** Each seat's score, were the game to end with these regions still to be paid for. */
export function finalScores(
  rules: RuleSet,
  players: readonly PlayerState[],
  owed: readonly Region[],
): number[] {
  const awards = awardsFor(owed, players.length);
  const totals = players.map(({ score }, seat) =>
    awards.reduce((sum, award) => sum + pointsFrom(award, seat), score),
  );
  for (const { seat, points } of goodsBonuses(rules, players)) totals[seat]! += points;
  return totals;
}

/** What one seat gets from an award, with the bonuses of its figures. */
export function pointsFrom(award: Award, seat: Seat): number {
  if (!award.winners.includes(seat)) return 0;
  return figuresOf(award, seat).reduce((sum, { bonus = 0 }) => sum + bonus, award.points);
}

/** Who would get what from these regions, if the game ended now. */
export function awardsFor(regions: readonly Region[], seats: number): Award[] {
  return regions
    .filter((region) => region.posts.length > 0)
    .map((region) => awardOf(region.worth, followersOn(region, seats), region));
}

export function ranksOf(players: readonly PlayerState[]): number[] {
  const merits = players.map(({ score, out }) => (out ? -1 : score));
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

export function valuationOf(region: Region): Valuation {
  return { ...tallyOf(region), worth: region.worth };
}

function awardOf(points: number, followers: readonly number[], region: Region | undefined): Award {
  const most = Math.max(...followers);
  const figures =
    region?.posts.filter(({ figure }) => figure).map((post) => Object.freeze(post)) ?? [];
  return {
    kind: 'award',
    points,
    winners: [...followers.keys()].filter((seat) => followers[seat] === most),
    followers,
    final: region?.complete === false,
    region: region ? valuationOf(region) : null,
    ...(figures.length > 0 && { figures }),
  };
}

function grant(state: CarcassonneState, award: Award): CarcassonneState {
  const players = state.players.map((player, seat) => ({
    ...(award.final ? player : withReturned(player, award, seat)),
    score: player.score + pointsFrom(award, seat),
  }));
  return withEvent({ ...state, players }, award);
}

function withReturned(player: PlayerState, award: Award, seat: Seat): PlayerState {
  const others = figuresOf(award, seat);
  const supply = player.supply + award.followers[seat]! - strengthOf(FOLLOWERS[seat]!, others);
  if (!player.figures) return { ...player, supply };
  return {
    ...player,
    supply,
    figures: adjusted(
      player.figures,
      others.map(({ figure }) => figure),
      1,
    ),
  };
}

function figuresOf({ figures = [] }: Award, seat: Seat): Post[] {
  return figures.filter(({ follower }) => follower === FOLLOWERS[seat]);
}

/** The richest first, and always in one order, whichever graph listed them. */
function inOrder(awards: readonly Award[]): Award[] {
  return awards.toSorted(
    (a, b) => b.points - a.points || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1),
  );
}

function followersOf(completed: Completed, seats: number): number[] {
  const counts = new Map(completed.followers());
  return FOLLOWERS.slice(0, seats).map((follower) => counts.get(follower) ?? 0);
}

function followersOn({ posts }: Region, seats: number): number[] {
  return FOLLOWERS.slice(0, seats).map((follower) => strengthOf(follower, posts));
}
