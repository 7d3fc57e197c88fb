import { labelOf, levelField, type Draft, type Field } from '@paddock/client';
import { COMPUTER, ok, refuse, type Result } from '@paddock/engine';
import { REMOTE } from '@paddock/room';
import { LONGEST_TURN_SECONDS, MOST_PLAYERS, type RoomRequest } from './protocol.ts';

const YOU = 'you';
const FRIEND = 'a friend';
const MOST_RIVALS = MOST_PLAYERS - 1;

/** A room as its form has it. Numbers are text, as they are typed. */
export interface RoomDraft {
  readonly draft: Draft;
  /** By seat, where it has been chosen. */
  readonly sitters: readonly string[];
  readonly race: boolean;
  readonly rivals: string;
  readonly hints: boolean;
  readonly turnSeconds: string;
}

export type RoomField<F = Field> = F extends Field
  ? Omit<F, 'set'> & { set(value: string): RoomDraft }
  : never;

export function roomDraftOf(draft: Draft): RoomDraft {
  return { draft, sitters: [], race: false, rivals: '1', hints: false, turnSeconds: '' };
}

/** Who plays, and on what terms. The draft must have its seats. */
export function roomFields(room: RoomDraft, canRace: boolean): RoomField[] {
  const flag = (id: 'race' | 'hints', label: string, description: string): RoomField => ({
    id,
    label,
    description,
    type: 'boolean',
    value: room[id] ? 'yes' : 'no',
    set: (text) => ({ ...room, [id]: text === 'yes' }),
  });
  const rivals: RoomField = {
    id: 'rivals',
    label: 'Friends',
    description: 'Each gets a link of their own',
    type: 'integer',
    min: 1,
    max: MOST_RIVALS,
    optional: false,
    value: room.rivals,
    set: (text) => ({ ...room, rivals: text }),
  };
  const clock: RoomField = {
    id: 'clock',
    label: 'Seconds a move',
    description: 'Running out of time loses the game',
    type: 'integer',
    min: 1,
    max: LONGEST_TURN_SECONDS,
    optional: true,
    value: room.turnSeconds,
    set: (text) => ({ ...room, turnSeconds: text }),
  };
  return [
    ...(canRace ? [flag('race', 'Race', 'Everyone breaks the same code at once')] : []),
    ...(room.race ? [rivals] : seatFields(room)),
    flag('hints', 'Hints', 'Anyone may ask the computer for a move'),
    clock,
  ];
}

/** With this person's place among the players, unless they only watch. The server checks the rest. */
export function requestOf(
  room: RoomDraft,
): Result<{ request: RoomRequest; own: number | undefined }> {
  const { draft, race, hints } = room;
  const rivals = Number(room.rivals);
  if (race && !(Number.isInteger(rivals) && rivals >= 1 && rivals <= MOST_RIVALS))
    return refuse(`A race takes from 1 to ${MOST_RIVALS} friends.`);
  const turnSeconds = room.turnSeconds === '' ? undefined : Number(room.turnSeconds);
  if (
    turnSeconds !== undefined &&
    !(Number.isInteger(turnSeconds) && turnSeconds >= 1 && turnSeconds <= LONGEST_TURN_SECONDS)
  )
    return refuse('The time for a move must be a whole number of seconds, and at most a week.');
  const sitters = race ? [YOU, ...Array<string>(rivals).fill(FRIEND)] : sittersOf(room);
  const players = sitters.map((sitter) => (sitter === COMPUTER ? COMPUTER : REMOTE));
  const { game, options, level } = draft;
  const own = sitters.includes(YOU) ? sitters.indexOf(YOU) : undefined;
  return ok({ request: { game, options, level, players, race, hints, turnSeconds }, own });
}

function sittersOf({ draft, sitters }: RoomDraft): string[] {
  return draft.seats.map((_, seat) => sitters[seat] ?? (seat === 0 ? YOU : FRIEND));
}

function seatFields(room: RoomDraft): RoomField[] {
  const { draft } = room;
  const sitters = sittersOf(room);
  const seats = sitters.map((value, seat): RoomField => ({
    id: `seat ${seat}`,
    label: labelOf(draft.seats[seat]!),
    description: '',
    type: 'choice',
    choices: [YOU, FRIEND, COMPUTER],
    value,
    // One who takes another seat leaves their own to whoever had that.
    set: (sitter) => ({
      ...room,
      sitters: sitters
        .map((each) => (each === YOU && sitter === YOU ? value : each))
        .with(seat, sitter),
    }),
  }));
  const strength = levelField(draft);
  const level = { ...strength, set: (text: string) => ({ ...room, draft: strength.set(text) }) };
  return sitters.includes(COMPUTER) ? [...seats, level] : seats;
}
