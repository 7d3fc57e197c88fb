import {
  awardsFor,
  formatSpot,
  FOLLOWERS,
  formatSquare,
  isSameSquare,
  kindOf,
  tallyOf,
  withArticle,
  type RuleSet,
  type Award,
  type CarcassonneMove,
  type CarcassonneView,
  type Claim,
  type Region,
  type Tally,
  type Valuation,
} from '@paddock/carcassonne-rules';
import type { Participants } from '@paddock/client';
import { count, series, type Seat } from '@paddock/engine';
import { covers } from './highlight.ts';

/** `castle at 1,0 N, worth 2 so far` */
export function describeClaim(claim: Claim): string {
  const { spots, worth, complete } = claim;
  const value = complete ? `scores ${worth} at once` : `worth ${worth} so far`;
  return `${kindOf(claim)} at ${formatSpot(spots[0]!)}, ${value}`;
}

/** What to do, in the words that the prompts use. */
export function describeAdvice(
  move: CarcassonneMove,
  view: CarcassonneView,
  rules: RuleSet,
): string {
  if (move.kind === 'place')
    return `lay the tile at ${formatSquare(move)}, turned ${move.rotation}`;
  if (move.kind === 'recall') {
    const { figure, worth } = view.recalls.find((each) => isSameSquare(each, move))!;
    return `recall the ${rules.figure(figure)!.name} from ${formatSquare(move)}, which scores ${worth}`;
  }
  const claim = claimFor(move, view);
  if (!claim || move.kind !== 'follower') return 'place no follower';
  return `put ${withArticle(rules.figure(move.figure)!.name)} on the ${describeClaim(claim)}`;
}

/** A line of the numbered choices, where a plain follower goes without saying. */
export function describeChoice(
  move: CarcassonneMove,
  view: CarcassonneView,
  rules: RuleSet,
): string {
  const isPlain = move.kind === 'follower' && !move.figure;
  return isPlain ? describeClaim(claimFor(move, view)!) : describeAdvice(move, view, rules);
}

function claimFor(
  move: CarcassonneMove,
  { claims, figureClaims }: CarcassonneView,
): Claim | undefined {
  const spot = move.kind === 'follower' && move.spot;
  return spot ? [...claims, ...figureClaims].find((each) => covers(each, spot)) : undefined;
}

/** `An unfinished road of 3 tiles, worth 3 so far, held by you.` */
export function describeHolding(
  region: Region,
  participants: Participants,
  rules: RuleSet,
): string {
  const what = describeRegion(region).replace(/^a/, 'A');
  if (region.complete) return `${what}, complete and worth ${region.worth}.`;
  const holders = holdersOf(region, participants);
  // Without this, a mark that pays only on completion would seem to make its region worthless.
  const completed = { ...region, complete: true };
  const prospect =
    marksThatCount(completed, rules).length > 0
      ? ` and ${rules.worth(completed)} if completed`
      : '';
  return `${what}, worth ${region.worth} so far${prospect}, ${holders ? `held by ${holders}` : 'free'}.`;
}

/** `road 3 for you`, `completed castle 4` */
export function describeWorth(region: Region, participants: Participants): string {
  const { complete, worth } = region;
  const holders = holdersOf(region, participants);
  return `${complete ? 'completed ' : ''}${kindOf(region)} ${worth}${holders && ` for ${holders}`}`;
}

/** `3 tiles × 2 = 6, with the inn` */
export function describeSum(region: Valuation, rules: RuleSet): string {
  const marks = marksThatCount(region, rules);
  if (marks.length === 0) return sumOf(region);
  return `${sumOf(region)}, ${region.complete ? '' : 'unfinished '}with the ${series(marks)}`;
}

/** The marks that change the region's worth. */
function marksThatCount(region: Tally, rules: RuleSet): string[] {
  const { marks = [] } = region;
  const worthWith = (kept: readonly string[]): number =>
    rules.worth(tallyOf({ ...region, marks: kept }));
  return [...new Set(marks)].filter(
    (id) => worthWith(marks.filter((each) => each !== id)) !== worthWith(marks),
  );
}

/** `3 tiles × 2 + 1 pennant × 2 = 8`. Points that are no such sum are given as they are. */
function sumOf(region: Valuation): string {
  const { feature, size, pennants, worth } = region;
  if (size === 0) return 'It pays once a castle beside it is completed.';
  if (feature === 'abbey' && worth === size)
    return `1 ${kindOf(region)} + ${count(size - 1, 'neighbour')} = ${worth}`;
  const each = worth / (size + pennants);
  const parts = [
    count(size, feature === 'field' ? 'castle' : 'tile'),
    ...(pennants > 0 ? [count(pennants, 'pennant')] : []),
  ];
  if (!Number.isInteger(each)) return `${series(parts)}: ${worth}`;
  return `${parts.map((part) => `${part} × ${each}`).join(' + ')} = ${worth}`;
}

/** `2 wine and 1 cloth` */
export function describeMarks(marks: readonly string[]): string {
  return series(
    [...new Set(marks)].map((id) => `${marks.filter((each) => each === id).length} ${id}`),
  );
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

/** A sentence, after a space, for each figure whose bonus was paid. */
export function describeBonuses(
  { figures = [], winners }: Award,
  rules: RuleSet,
  participants: Participants,
  verb: string = 'scored',
): string {
  return figures
    .map(({ follower, figure, bonus = 0 }) => {
      const seat = FOLLOWERS.indexOf(follower);
      if (bonus === 0 || !winners.includes(seat)) return '';
      return ` ${participants.subject(seat)} ${verb} ${bonus} more for the ${rules.figure(figure)!.name}.`;
    })
    .join('');
}

export function describeRegion(region: Valuation): string {
  const { feature, complete, size, pennants, marks } = region;
  if (feature === 'field')
    return size === 0
      ? 'a field with no completed castle yet'
      : `a field beside ${count(size, 'completed castle')}`;
  if (feature === 'abbey')
    return `${withArticle(kindOf(region))} with ${count(size - 1, 'neighbour')}`;
  const extra =
    (pennants > 0 ? ` and ${count(pennants, 'pennant')}` : '') +
    (marks ? ` (${describeMarks(marks)})` : '');
  return `${complete ? 'a' : 'an unfinished'} ${feature} of ${count(size, 'tile')}${extra}`;
}
