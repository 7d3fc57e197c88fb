import { InputError } from '@paddock/engine';
import type { Member } from '@paddock/online/protocol';
import { tidyNames, type Refusal } from '@paddock/room';
import type { RoomFile } from '../store/room-file.ts';
import type { StoredMember } from '../store/stored-room.ts';
import { denied, UNSAVED } from './refusals.ts';

/** Notes that a member has come, and what they are called. */
export async function register(
  file: RoomFile,
  number: number,
  wanted: string | undefined,
  time: number,
): Promise<Refusal | undefined> {
  const before = file.stored.members[number]!;
  let [name, refusal]: [string | null, Refusal | undefined] = [before.name, undefined];
  try {
    const names = file.stored.members.map((member) => member.name ?? '');
    name = tidyNames(names.with(number, wanted ?? names[number]!))[number] || null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = denied(`That name cannot be used. ${error.message}`);
  }
  if (name === before.name && before.joinedAt !== null) return refusal;
  const member = { ...before, name, joinedAt: before.joinedAt ?? time };
  const isStored = await file.change((room) => ({
    ...room,
    members: room.members.with(number, member),
  }));
  return isStored ? refusal : UNSAVED;
}

export function describeMember(
  { name, role, keyHash, joinedAt }: StoredMember,
  isHere: boolean,
): Member {
  const absence = joinedAt === null ? 'invited' : 'away';
  return { name, role, presence: keyHash === null ? 'computer' : isHere ? 'here' : absence };
}
