import { InputError, SetupError } from '@paddock/engine';
import * as z from 'zod/mini';
import type { OpenedRoom, RoomRequest } from './protocol.ts';

const PATIENCE_MS = 15_000;

const invitation = z.object({ key: z.string(), link: z.string() });
const answer = z.union([
  z.object({ room: z.string(), seats: z.array(z.nullable(invitation)), watch: invitation }),
  z.object({ error: z.string() }),
]);

/** Rejects with the server's own sentence if it refuses. */
export async function openRoom(server: string, request: RoomRequest): Promise<OpenedRoom> {
  const response = await fetch(`${server}api/rooms`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((cause: unknown) => {
    throw new InputError(unreachable(server), { cause });
  });
  const { data } = answer.safeParse(await response.json().catch(() => undefined));
  if (!data)
    throw new InputError(
      `${server} does not answer as a paddock-server (HTTP ${response.status}).`,
    );
  if ('error' in data) throw new (response.status === 400 ? SetupError : InputError)(data.error);
  return data;
}

export function unreachable(server: string): string {
  return `No Paddock server answers at ${server}; it may be switched off, or on another network.`;
}
