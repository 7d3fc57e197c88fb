// What both apps say of the people in a room.
import { describeSecret, Participants, type Notice } from '@paddock/client';
import { count, series } from '@paddock/engine';
import { NO_POINTS } from '@paddock/room';
import type { Company, Member, Proposal, Racer, StateMessage } from './protocol.ts';

export const RECONNECTING = 'The connection is lost. Trying again…';
export const STALLED = 'The server cannot save just now, so the game waits.';

const WISHES: Readonly<Record<Proposal['type'], string>> = {
  undo: 'take back a move',
  correct: 'change their replies',
};

const PRESENCES: Readonly<Record<Member['presence'], string>> = {
  invited: 'has not joined yet',
  here: 'is here',
  away: 'is away',
  computer: 'is playing',
};

/** The members' names, by their numbers. */
export function namesOf({ members, you }: Company): Participants {
  return new Participants(
    members.map(({ name, role, presence }, number) => {
      const isPerson = presence !== 'computer';
      return { number, name, role, isPerson, isRemote: number !== you, total: NO_POINTS };
    }),
  );
}

/** The other people, by their numbers. */
export function othersIn({ members, you }: Company): number[] {
  return [...members.keys()].filter(
    (each) => each !== you && members[each]!.presence !== 'computer',
  );
}

/** In a race, everyone else. */
export function rivalsOf({ race, you }: Company): number[] {
  return [...(race?.racers.keys() ?? [])].filter((number) => number !== you);
}

/** Until a race is over, a watcher has marks to see and no board. */
export function isWatchingRace({ company: { race, you } }: StateMessage): boolean {
  return you === null && race?.over === false;
}

/** What most needs saying of a room, in a line. */
export function describeStatus({
  state,
  isConnected,
}: {
  state: StateMessage;
  isConnected: boolean;
}): Notice {
  const { company } = state;
  if (!isConnected) return { tone: 'problem', text: RECONNECTING };
  if (company.stalled) return { tone: 'problem', text: STALLED };
  const news = describeRequest(company) ?? describeVerdict(company) ?? describeRaceEnd(company);
  if (news) return { tone: 'success', text: news };
  const others = othersIn(company);
  const absent = others.filter((number) => company.members[number]!.presence !== 'here');
  const people = absent.map((number) => describePresence(company, number));
  if (absent.length === 0 && others.length > 0)
    people.push(others.length === 1 ? describePresence(company, others[0]!) : 'Everyone is here');
  const parts = [
    company.you === null && 'You are watching',
    ...people,
    company.you !== null && describeWatchers(company),
  ];
  return { tone: 'plain', text: parts.filter(Boolean).join(' · ') };
}

/** `Bo is away`. */
export function describePresence(company: Company, number: number): string {
  return `${namesOf(company).subject(number)} ${PRESENCES[company.members[number]!.presence]}`;
}

export function describeWatchers({ watchers }: Company): string | undefined {
  return watchers > 0 ? `${watchers} watching` : undefined;
}

/** What this seat is asked to agree to, if anything. */
export function describeQuestion(company: Company): string | undefined {
  const { proposal, you } = company;
  if (you === null || !proposal?.awaited.includes(you)) return undefined;
  return `${namesOf(company).subject(proposal.by)} asks to ${WISHES[proposal.type]}.`;
}

/** A request that this seat has no say in, or no more. */
export function describeRequest(company: Company): string | undefined {
  const { proposal, rematch, you } = company;
  const names = namesOf(company);
  const list = (numbers: readonly number[]): string =>
    series(numbers.map((each) => names.object(each)));
  if (proposal && proposal.awaited.length > 0)
    return describeQuestion(company)
      ? undefined
      : `Waiting for ${list(proposal.awaited)} to let ${names.object(proposal.by)} ${wishOf(proposal, you)}.`;
  if (rematch.length === 0) return undefined;
  if (you === null || !rematch.includes(you))
    return `${list(rematch)} ${rematch.length === 1 ? 'wants' : 'want'} to play again.`;
  const undecided = othersIn(company).filter((each) => !rematch.includes(each));
  return undecided.length > 0 ? `Waiting for ${list(undecided)} to play again.` : undefined;
}

/** Once everyone has agreed to a proposal, or one has declined it. */
export function describeVerdict(company: Company): string | undefined {
  const { proposal, you } = company;
  if (!proposal || proposal.awaited.length > 0) return undefined;
  const names = namesOf(company);
  const { by, declinedBy } = proposal;
  return declinedBy === null
    ? `Agreed: ${names.object(by)} may ${wishOf(proposal, you)}.`
    : `${names.subject(declinedBy)} did not let ${names.object(by)} ${wishOf(proposal, you)}.`;
}

/** `3 guesses`, `broke it in 4`, `out after 6`. */
export function describeRacer({ marks: { length }, status }: Racer): string {
  if (status === 'racing') return count(length, 'guess', 'guesses');
  return `${status === 'broken' ? 'broke it in' : 'out after'} ${length}`;
}

export function describeRaceEnd(company: Company): string | undefined {
  const { race } = company;
  if (!race?.over) return undefined;
  const names = namesOf(company);
  const { winner, secret, racers } = race;
  const wins = racers.map((racer, number) => `${names.name(number)} ${racer.wins}`);
  return [
    winner === null ? 'No one broke the code.' : `${names.subject(winner)} won the race.`,
    secret && describeSecret(secret),
    racers.reduce((sum, racer) => sum + racer.wins, 0) > 1 && `Wins: ${wins.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `0:07`, `12:30`, `5 hours`. */
export function describeTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds >= 2 * 3600) return count(Math.floor(seconds / 3600), 'hour');
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function wishOf({ type, by }: Proposal, you: number | null): string {
  return by === you ? WISHES[type].replace('their', 'your') : WISHES[type];
}
