import {
  awardsFor,
  formatSpot,
  formatSquare,
  type Award,
  type CarcassonneMove,
  type CarcassonneView,
  type Claim,
  type Feature,
  type GameEvent,
  type Region,
  type Valuation,
} from '@paddock/carcassonne';
import { count, series, type Outcome, type Seat } from '@paddock/engine';
import type { Participants } from '@paddock/client';
import { takes } from './options.ts';

const FEATURES: readonly Feature[] = ['road', 'castle', 'abbey', 'field'];

export function describeEvent(event: GameEvent, participants: Participants): string {
  if (event.kind === 'award') return describeAward(event, participants);
  const who = participants.subject(event.seat);
  switch (event.kind) {
    case 'tile':
      return `${who} laid tile ${event.index} at ${formatSquare(event)}, turned ${event.rotation}.`;
    case 'follower':
      return `${who} put a follower on the ${event.feature} at ${formatSpot(event)}.`;
    case 'discard':
      return `${who} drew tile ${event.index}, which fits nowhere and is discarded.`;
    case 'out':
      return `${who} left the game.`;
  }
}

/** `castle at 1,0 N, worth 2 so far` */
export function describeClaim({ feature, spots, worth, complete }: Claim): string {
  const value = complete ? `scores ${worth} at once` : `worth ${worth} so far`;
  return `${feature} at ${formatSpot(spots[0]!)}, ${value}`;
}

/** What to do, in the words that the prompts use. */
export function describeAdvice(move: CarcassonneMove, { claims }: CarcassonneView): string {
  if (move.kind === 'place')
    return `lay the tile at ${formatSquare(move)}, turned ${move.rotation}`;
  const spot = move.kind === 'follower' && move.spot;
  const claim = spot && claims.find((each) => takes(each, spot));
  return claim ? `put a follower on the ${describeClaim(claim)}` : 'place no follower';
}

/** A line for each player, the best first, with where their points came from. */
export function describeStandings(
  { ranks, scores }: Outcome,
  { events }: CarcassonneView,
  participants: Participants,
): string[] {
  const seats = [...ranks.keys()].toSorted((a, b) => ranks[a]! - ranks[b]!);
  return seats.map((seat) => {
    const awards = events
      .filter((event) => event.kind === 'award')
      .filter(({ winners }) => winners.includes(seat));
    const sources = FEATURES.flatMap((feature) => {
      const won = awards.filter((award) => award.region?.feature === feature);
      const points = won.reduce((sum, award) => sum + award.points, 0);
      return points > 0 ? `${feature}s ${points}` : [];
    });
    const from = sources.length > 0 ? ` (${sources.join(', ')})` : '';
    return `${ranks[seat]}. ${participants.name(seat)}: ${count(scores[seat]!, 'point')}${from}`;
  });
}

/** `An unfinished road of 3 tiles, worth 3 so far, held by you.` */
export function describeHolding(region: Region, participants: Participants): string {
  const what = describeRegion(region).replace(/^a/, 'A');
  if (region.complete) return `${what}, complete and worth ${region.worth}.`;
  const holders = holdersOf(region, participants);
  return `${what}, worth ${region.worth} so far, ${holders ? `held by ${holders}` : 'free'}.`;
}

/** `road 3 for you`, `completed castle 4` */
export function describeWorth(region: Region, participants: Participants): string {
  const { complete, feature, worth } = region;
  const holders = holdersOf(region, participants);
  return `${complete ? 'completed ' : ''}${feature} ${worth}${holders && ` for ${holders}`}`;
}

function holdersOf(region: Region, participants: Participants): string {
  const [award] = awardsFor([region], participants.players.length);
  return series(award?.winners.map((seat) => participants.object(seat)) ?? []);
}

function describeAward(
  { winners, points, followers, region }: Award,
  participants: Participants,
): string {
  const objects = (seats: readonly Seat[]): string[] =>
    seats.map((seat) => participants.object(seat));
  const who = series([participants.subject(winners[0]!), ...objects(winners.slice(1))]);
  const scored = `${winners.length > 1 ? 'each scored' : 'scored'} ${points}`;
  const losers = [...followers.keys()].filter(
    (seat) => followers[seat]! > 0 && !winners.includes(seat),
  );
  const outvoting = losers.length > 0 ? `, outvoting ${series(objects(losers))}` : '';
  return `${who} ${scored} for ${region ? describeRegion(region) : 'a region'}${outvoting}.`;
}

function describeRegion({ feature, complete, size, pennants }: Valuation): string {
  if (feature === 'field') return `a field beside ${count(size, 'completed castle')}`;
  if (feature === 'abbey') return `an abbey with ${count(size - 1, 'neighbour')}`;
  const extra = pennants > 0 ? ` and ${count(pennants, 'pennant')}` : '';
  return `${complete ? 'a' : 'an unfinished'} ${feature} of ${count(size, 'tile')}${extra}`;
}
