import {
  awardsFor,
  formatSpot,
  formatSquare,
  type Award,
  type CarcassonneMove,
  type CarcassonneView,
  type Claim,
  type Region,
  type Valuation,
} from '@paddock/carcassonne';
import { count, series, type Seat } from '@paddock/engine';
import type { Participants } from '@paddock/client';
import { covers } from './highlight.ts';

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
  const claim = spot && claims.find((each) => covers(each, spot));
  return claim ? `put a follower on the ${describeClaim(claim)}` : 'place no follower';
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

/** `3 tiles × 2 + 1 pennant × 2 = 8` */
export function describeSum({ feature, size, pennants, worth }: Valuation): string {
  if (feature === 'abbey') return `1 abbey + ${count(size - 1, 'neighbour')} = ${worth}`;
  if (size === 0) return 'It pays once a castle beside it is completed.';
  const each = worth / (size + pennants);
  const parts = [
    count(size, feature === 'field' ? 'castle' : 'tile'),
    ...(pennants > 0 ? [count(pennants, 'pennant')] : []),
  ];
  return `${parts.map((part) => `${part} × ${each}`).join(' + ')} = ${worth}`;
}

function holdersOf(region: Region, participants: Participants): string {
  const [award] = awardsFor([region], participants.players.length);
  return series(award?.winners.map((seat) => participants.object(seat)) ?? []);
}

export function describeAward(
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
