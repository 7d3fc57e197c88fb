// Describes a turn as a player would: by what it did, and to whose regions.
import {
  FOLLOWERS,
  kindOf,
  withArticle,
  type Direction,
  type Region,
  type Spot,
  type Square,
} from '@paddock/carcassonne-rules';
import type { Participants } from '@paddock/client';
import { count, series, type Seat } from '@paddock/engine';
import { covers } from './highlight.ts';
import { regionsAt } from './history.ts';

export interface Turn {
  readonly seat: Seat;
  readonly square: Square;
  /** The tile's edges that have water. */
  readonly water: readonly Direction[];
  /** The regions before the tile was laid, and after. */
  readonly before: readonly Region[];
  readonly after: readonly Region[];
}

/** It has a name unless it is a plain follower. */
export type PlacedFollower = Spot & { readonly name?: string | undefined };

interface Effect {
  readonly region: Region;
  readonly words: string;
}

/** More than this makes a sentence that no one reads. */
const MOST_EFFECTS = 2;

/**
 * `extended your road, and took the castle beside it`
 * @param at gives the text for a location, which is empty on a board without coordinates
 */
export function describeTurn(
  turn: Turn,
  follower: PlacedFollower | undefined,
  participants: Participants,
  at: (where: Square | Spot) => string,
): string {
  const { square, after } = turn;
  const taken = follower && after.find((region) => covers(region, follower));
  const here = regionsAt(after, square);
  const held = [...here, ...abbeysBeside(turn)]
    .filter(({ posts }) => posts.length > 0)
    .flatMap((region) => effectOn(region, turn, participants) ?? [])
    .toSorted((a, b) => Number(b.region.complete) - Number(a.region.complete));
  const built = here.filter(({ feature }) => feature !== 'field');
  const free =
    built.find((region) => region === taken) ?? built.find(({ complete }) => complete) ?? built[0];
  const effects = held.length > 0 || !free ? held.slice(0, MOST_EFFECTS) : [effectOnFree(free)];
  const said = series([...new Set(effects.map(({ words }) => words))]) || describeBare(turn);
  // One verb serves for both: `completed your road and White's castle`.
  const laid = said.replace(/^(\w+ )(.* and )\1/, '$1$2') + at({ x: square.x, y: square.y });
  if (!follower || !taken) return laid;
  if (follower.name) {
    const where = effects[0]?.region === taken ? 'it' : `the ${kindOf(taken)} beside it`;
    return `${laid}, and put ${withArticle(follower.name)} on ${where}`;
  }
  if (effects[0]?.region === taken) return `${laid}, and took it`;
  if (!here.includes(taken)) return `${laid}, and ${describeTaking(taken)}${at(follower)}`;
  const taking = taken.feature === 'field' ? 'put a farmer in the' : 'took the';
  return `${laid}, and ${taking} ${taken.feature} beside it`;
}

/** Describes a follower placed on another tile, or placed after the scoring. */
export function describeTaking({ feature, size }: Region): string {
  if (feature === 'field') return 'put a farmer in a field';
  return feature === 'abbey' ? 'took an abbey' : `took a ${feature} of ${count(size, 'tile')}`;
}

/** Describes a tile that does nothing to a road, a castle or an abbey. */
function describeBare({ water }: Turn): string {
  if (water.length === 0) return 'laid a tile';
  return water.length === 1 ? 'ended the river' : 'extended the river';
}

function abbeysBeside({ square, after }: Turn): Region[] {
  return after.filter(({ feature, spots: [spot] }) => {
    const distance = Math.hypot(spot!.x - square.x, spot!.y - square.y);
    return feature === 'abbey' && distance > 0 && distance < 2;
  });
}

function effectOnFree(region: Region): Effect {
  const { feature, complete, size } = region;
  if (feature === 'abbey') return { region, words: `built ${withArticle(kindOf(region))}` };
  return {
    region,
    words: `${complete ? 'completed' : size > 1 ? 'extended' : 'began'} a ${feature}`,
  };
}

function effectOn(region: Region, turn: Turn, participants: Participants): Effect | undefined {
  const { feature, complete, posts } = region;
  const owners = [...new Set(posts.map(({ follower }) => FOLLOWERS.indexOf(follower)))].toSorted(
    (a, b) => Number(b === turn.seat) - Number(a === turn.seat),
  );
  const [first, ...others] = owners.map((seat) => possessive(seat, turn.seat, participants));
  const whose = `${others.length > 0 ? 'a shared' : first} ${kindOf(region)}`;
  if (complete) return { region, words: `completed ${whose}` };
  const wasShared = turn.before.some((old) => posts.every((post) => covers(old, post)));
  if (others.length > 0 && !wasShared) {
    const theirs = series(others.map((word) => (word === 'your' ? 'yours' : word)));
    return { region, words: `joined ${first} ${feature} to ${theirs}` };
  }
  // Nearly every tile adds to some field, which is no news.
  if (feature === 'field') return undefined;
  return { region, words: `${feature === 'abbey' ? 'built beside' : 'extended'} ${whose}` };
}

function possessive(owner: Seat, actor: Seat, participants: Participants): string {
  if (owner === participants.viewer) return 'your';
  if (owner !== actor) return `${participants.object(owner)}'s`;
  return participants.isPerson(owner) ? 'their own' : 'its own';
}
