import { inject, injectable } from '@paddock/engine/injection';
import * as z from 'zod/mini';
import { CLOCK, type WallClock } from './adapters.ts';
import { formatOf, type Format } from './format.ts';
import { idFrom, TIME } from './save.ts';
import { StoredIndex } from './stored-index.ts';
import { VersionedStorage } from './versioned-storage.ts';

export const SEATS = 'seats';

const VERSION = 1;

const seat = z.object({
  version: z.optional(z.number()),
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
  seenAt: TIME,
  /** Only for whoever opened the room: the links to hand out, by member, and the watchers'. */
  invitations: z.optional(z.object({ seats: z.array(z.nullable(z.string())), watch: z.string() })),
  /** Where a terminal served the room itself, and must do so again. */
  hosted: z.optional(z.object({ host: z.string(), port: z.int() })),
});

/** A place in a server's room that this device has taken. */
export type RememberedSeat = Readonly<z.infer<typeof seat>>;

/** A server may be reached by several addresses, so its address is no part of this. */
type SeatKey = Pick<RememberedSeat, 'room' | 'key'>;

export const SEAT_FORMAT: Format<RememberedSeat> = formatOf(VERSION, seat);

/** Remembers links, so that no one need find theirs again to go on with a game. */
@injectable()
export class SeatRepository {
  private readonly inPlay: StoredIndex<string[]>;

  constructor(
    @inject(VersionedStorage) private readonly storage: VersionedStorage,
    @inject(CLOCK) private readonly clock: WallClock,
  ) {
    this.inPlay = new StoredIndex(storage, SEATS, z.array(z.string()), async (entries) => {
      const seats = [...(await entries.loadAll(SEATS, SEAT_FORMAT))];
      return seats.length > 0 ? seats.flatMap(([id, { isOver }]) => (isOver ? [] : id)) : undefined;
    });
  }

  find(address: SeatKey): Promise<RememberedSeat | undefined> {
    return this.storage.read(`${SEATS}/${idOfSeat(address)}`, SEAT_FORMAT);
  }

  /** The latest first. */
  async list(): Promise<RememberedSeat[]> {
    const seats = await this.storage.orWarn(() => this.storage.loadAll(SEATS, SEAT_FORMAT));
    return latestFirst([...(seats?.values() ?? [])]);
  }

  /** Those whose game is not over, the latest first. The others are not read. */
  async listInPlay(): Promise<RememberedSeat[]> {
    const ids = (await this.inPlay.get()) ?? [];
    const seats = await Promise.all(
      ids.map((id) => this.storage.read(`${SEATS}/${id}`, SEAT_FORMAT)),
    );
    return latestFirst(seats.flatMap((each) => (each && !each.isOver ? each : [])));
  }

  /** A medium that fails only warns, as the link itself still works. */
  async put(remembered: Omit<RememberedSeat, 'seenAt'>): Promise<void> {
    const id = idOfSeat(remembered);
    const entry = { ...remembered, version: VERSION, seenAt: this.clock.now().getTime() };
    await this.storage.orWarn(async () => {
      await this.storage.write(`${SEATS}/${id}`, entry);
      await this.inPlay.update((ids) =>
        remembered.isOver ? ids.filter((each) => each !== id) : [...new Set(ids).add(id)],
      );
    });
  }

  async remove(address: SeatKey): Promise<void> {
    const id = idOfSeat(address);
    await this.storage.remove(`${SEATS}/${id}`);
    await this.inPlay.update((ids) => ids.filter((each) => each !== id));
  }

  /** For after seats have been written in bulk. */
  async reindex(): Promise<void> {
    await this.inPlay.rebuild();
  }
}

/** It tells nothing of the key. */
export function idOfSeat({ room, key }: SeatKey): string {
  return idFrom(room, key);
}

function latestFirst(seats: readonly RememberedSeat[]): RememberedSeat[] {
  return seats.toSorted((a, b) => b.seenAt - a.seenAt);
}
