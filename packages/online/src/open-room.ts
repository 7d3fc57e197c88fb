import { InputError, oneLine, SetupError } from '@paddock/engine';
import * as z from 'zod/mini';
import type { OpenedRoom, RoomRequest } from './protocol.ts';

const PATIENCE_MS = 15_000;
const NOTHING_THERE = /ECONNREFUSED|UNREACH|TIME(D)?OUT/i;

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
  }).catch((error: Error) => {
    throw new InputError(unreachable(server, error.cause), { cause: error });
  });
  const { data } = answer.safeParse(await response.json().catch(() => undefined));
  if (!data)
    throw new InputError(
      `${server} does not answer as a paddock-server (HTTP ${response.status}).`,
    );
  if ('error' in data) throw new (response.status === 400 ? SetupError : InputError)(data.error);
  return data;
}

/** @param cause a browser gives none, and one that only says that nothing is there adds nothing */
export function unreachable(server: string, cause?: unknown): string {
  const detail =
    cause instanceof Error && !NOTHING_THERE.test(cause.message) && oneLine(cause.message).trim();
  return detail
    ? `No Paddock server answers at ${server} (${detail}).`
    : `No Paddock server answers at ${server}; it may be switched off, or on another network.`;
}
