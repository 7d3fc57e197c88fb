import { FOLLOWERS, type Completed, type Region, type Valuation } from '../interfaces/index.ts';
import { withEvent, type Award, type CarcassonneState, type PlayerState } from './state.ts';

/** Scores what the last tile completed, and returns the followers on it. */
export function scoreCompleted(state: CarcassonneState): CarcassonneState {
  const seats = state.players.length;
  const occupied = state.graph
    .completeRegions()
    .map((completed) => ({ points: completed.score(), followers: followersOf(completed, seats) }))
    .filter(({ followers }) => followers.some((count) => count > 0));
  if (occupied.length === 0) return state;
  // A `Completed` decides the points but cannot say what it is, so each is paired with a region.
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
    .map((region) => awardOf(region.worth, followersOn(region, seats), region));
}

export function ranksOf(players: readonly PlayerState[]): number[] {
  const merits = players.map(({ score, out }) => (out ? -1 : score));
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

export function valuationOf({ feature, complete, size, pennants, worth }: Region): Valuation {
  return { feature, complete, size, pennants, worth };
}

function awardOf(points: number, followers: readonly number[], region: Region | undefined): Award {
  const most = Math.max(...followers);
  return {
    kind: 'award',
    points,
    winners: [...followers.keys()].filter((seat) => followers[seat] === most),
    followers,
    final: region?.complete === false,
    region: region ? valuationOf(region) : null,
  };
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

function followersOf(completed: Completed, seats: number): number[] {
  const counts = new Map(completed.followers());
  return FOLLOWERS.slice(0, seats).map((follower) => counts.get(follower) ?? 0);
}

function followersOn({ posts }: Region, seats: number): number[] {
  return FOLLOWERS.slice(0, seats).map(
    (follower) => posts.filter((post) => post.follower === follower).length,
  );
}
