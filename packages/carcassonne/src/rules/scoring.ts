import type { Seat } from '@paddock/engine';
import { FOLLOWERS, type Completed, type Region, type Valuation } from '../interfaces/index.ts';
import { withEvent, type Award, type CarcassonneState, type PlayerState } from './state.ts';

/** Scores what the last tile completed, and returns the followers on it. */
export function scoreCompleted(state: CarcassonneState): CarcassonneState {
  const occupied = state.graph.completeRegions().filter((each) => each.followers().length > 0);
  if (occupied.length === 0) return state;
  const seats = state.players.length;
  // The points are the `Completed`'s word. It does not say what it is, so a region is paired with it.
  const unpaired = new Set(state.graph.regions().filter((region) => region.complete));
  const awards = occupied.map((completed): Award => {
    const [points, followers] = [completed.score(), followersOf(completed, seats)];
    const region = [...unpaired].find(
      (each) => each.worth === points && followersOn(each, seats).join() === followers.join(),
    );
    if (region) unpaired.delete(region);
    const winners = majority(followers);
    return {
      kind: 'award',
      points,
      winners,
      followers,
      final: false,
      region: region ? valuationOf(region) : null,
    };
  });
  return inOrder(awards).reduce(grant, state);
}

/** Ends the game with the scoring of unfinished regions and of fields. */
export function scoreUnfinished(state: CarcassonneState): CarcassonneState {
  const unfinished = state.graph.regions().filter((region) => !region.complete);
  const awards = awardsFor(unfinished, state.players.length);
  return { ...inOrder(awards).reduce(grant, state), phase: 'over', drawn: null };
}

/** Who would get what from these regions, if the game ended now. */
export function awardsFor(regions: readonly Region[], seats: number): Award[] {
  return regions
    .filter((region) => region.posts.length > 0)
    .map((region) => {
      const followers = followersOn(region, seats);
      const winners = majority(followers);
      return {
        kind: 'award',
        points: region.worth,
        winners,
        followers,
        final: !region.complete,
        region: valuationOf(region),
      };
    });
}

export function ranksOf(players: readonly PlayerState[]): number[] {
  const merits = players.map(({ score, out }) => (out ? -1 : score));
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

export function valuationOf({ feature, complete, size, pennants, worth }: Region): Valuation {
  return { feature, complete, size, pennants, worth };
}

function grant(state: CarcassonneState, award: Award): CarcassonneState {
  const players = state.players.map(({ score, supply, out }, seat) => ({
    score: score + (award.winners.includes(seat) ? award.points : 0),
    supply: supply + (award.final ? 0 : award.followers[seat]!),
    out,
  }));
  return withEvent({ ...state, players }, award);
}

/** The richest first, and always in one order, whichever graph listed them. */
function inOrder(awards: readonly Award[]): Award[] {
  return awards.toSorted(
    (a, b) => b.points - a.points || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1),
  );
}

function majority(followers: readonly number[]): Seat[] {
  const most = Math.max(...followers);
  return [...followers.keys()].filter((seat) => followers[seat] === most);
}

function followersOf(completed: Completed, seats: number): number[] {
  const counts = new Map(completed.followers());
  return FOLLOWERS.slice(0, seats).map((follower) => counts.get(follower) ?? 0);
}

function followersOn({ posts }: Region, seats: number): number[] {
  return FOLLOWERS.slice(0, seats).map(
    (follower) => posts.filter((post) => post.follower === follower).length,
  );
}
