import { ok, refuse, series } from '@paddock/engine';
import {
  hasVersionAbove,
  idFrom,
  type Format,
  type VersionedStorage,
  type WallClock,
} from '@paddock/storage';
import * as z from 'zod/mini';
import type { SeatAddress } from './links.ts';

const VERSION = 1;
const SEATS = 'seats';
const MOST_KEPT = 50;

const seat = z.object({
  server: z.string(),
  room: z.string(),
  key: z.string(),
  game: z.string(),
  /** What this person goes by there. */
  name: z.optional(z.string()),
  /** The other people's names. */
  others: z.array(z.string()),
  isOver: z.boolean(),
  isWatcher: z.optional(z.boolean()),
  seenAt: z.number(),
  /** Only for whoever opened the room: the links to hand out, by member, and the watchers'. */
  invitations: z.optional(z.object({ seats: z.array(z.nullable(z.string())), watch: z.string() })),
  /** Where a terminal served the room itself, and must do so again. */
  hosted: z.optional(z.object({ host: z.string(), port: z.int() })),
});

/** A place in a server's room that this device has taken. */
export type RememberedSeat = Readonly<z.infer<typeof seat>>;

const FORMAT: Format<RememberedSeat> = {
  isNewer: (json) => hasVersionAbove(VERSION, json),
  read(json) {
    const { data } = seat.safeParse(json);
    return data ? ok(data) : refuse('Some of its fields are unreadable.');
  },
};

/** Remembers links, so that no one need find theirs again to go on with a game. */
export class SeatRepository {
  constructor(
    private readonly storage: VersionedStorage,
    private readonly clock: WallClock,
  ) {}

  find(address: SeatAddress): Promise<RememberedSeat | undefined> {
    return this.storage.read(keyOf(address), FORMAT);
  }

  /** The latest first. */
  async list(): Promise<RememberedSeat[]> {
    return (await this.storage.readAll(SEATS, FORMAT)).toSorted((a, b) => b.seenAt - a.seenAt);
  }

  /** A medium that fails only warns, as the link itself still works. */
  async put(remembered: Omit<RememberedSeat, 'seenAt'>): Promise<void> {
    const { storage } = this;
    const entry = { version: VERSION, ...remembered, seenAt: this.clock.now().getTime() };
    await storage.orWarn(async () => {
      await storage.write(keyOf(remembered), entry);
      if ((await storage.store.ids(SEATS)).length <= MOST_KEPT) return;
      for (const old of (await this.list()).slice(MOST_KEPT)) await this.forget(old);
    });
  }

  forget(address: SeatAddress): Promise<void> {
    return this.storage.remove(keyOf(address));
  }
}

/** `moo with Ann and Bo`. */
export function describeSeat({ game, others, isWatcher }: RememberedSeat): string {
  if (isWatcher) return others.length > 0 ? `${game}, watching ${series(others)}` : game;
  return others.length > 0 ? `${game} with ${series(others)}` : game;
}

/** A server may be reached by several addresses, so that is no part of it. */
function keyOf({ room, key }: SeatAddress): string {
  return `${SEATS}/${idFrom(room, key)}`;
}
