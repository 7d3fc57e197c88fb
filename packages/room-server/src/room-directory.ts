import { setImmediate as nextTask } from 'node:timers/promises';
import { count, InputError, messageOf, ok, refuse, type Result } from '@paddock/engine';
import { Builder, inject, injectable } from '@paddock/engine/injection';
import { CLOCK, VersionedStorage, WARN, type WallClock, type Warn } from '@paddock/storage';
import { newRoomId } from './keys.ts';
import { LIMITS, type Limits } from './limits.ts';
import { HostedRoom } from './play/hosted-room.ts';
import { RoomFile } from './store/room-file.ts';
import { keyOfRoom, memberWith, ROOM_FORMAT, ROOMS, type StoredRoom } from './store/stored-room.ts';

const SWEEP_MS = 3_600_000;
const DAY_MS = 24 * 3_600_000;

interface Loaded {
  readonly room: HostedRoom;
  readonly file: RoomFile;
  sessions: number;
  cancelUnloading?: () => void;
}

/** A room that a key has opened. It stays in memory until `letGo` is called. */
export interface Admission {
  readonly room: HostedRoom;
  /** `null` for a watcher. */
  readonly member: number | null;
  readonly letGo: () => void;
}

/** Every room of a server. They are in memory while someone is there, and on disk until they expire. */
@injectable()
export class RoomDirectory {
  private readonly ids = new Set<string>();
  private readonly loaded = new Map<string, Loaded>();
  private readonly unloading = new Map<string, Promise<void>>();
  /** When each room could last be written again after a failure. Its clock needs that after a reload. */
  private readonly stalledUntil = new Map<string, number>();
  private cancelSweep: (() => void) | undefined;
  private isClosed = false;

  constructor(
    @inject(Builder) private readonly builder: Builder,
    @inject(VersionedStorage) private readonly storage: VersionedStorage,
    @inject(CLOCK) private readonly clock: WallClock,
    @inject(LIMITS) private readonly limits: Limits,
    @inject(WARN) private readonly warn: Warn,
  ) {}

  /** Finds the rooms on disk, and starts deleting those that expire. */
  async open(): Promise<void> {
    for (const id of await this.storage.store.ids(ROOMS)) this.ids.add(id);
    void this.sweep();
  }

  get isFull(): boolean {
    return this.ids.size >= this.limits.rooms;
  }

  get counts(): { rooms: number; inMemory: number } {
    return { rooms: this.ids.size, inMemory: this.loaded.size };
  }

  /** The room counts against the limit at once. Rejects if the disk fails. */
  async add(room: StoredRoom): Promise<string> {
    let id = newRoomId();
    while (this.ids.has(id)) id = newRoomId();
    this.ids.add(id);
    await this.storage.write(keyOfRoom(id), room).catch((error: unknown) => {
      this.ids.delete(id);
      throw error;
    });
    return id;
  }

  /** Rejects if the room's file cannot be read. */
  async admit(id: string, key: string): Promise<Result<Admission>> {
    await this.unloading.get(id);
    const held = this.loaded.get(id)?.file.stored;
    const found = held ? ok(held) : await this.read(id);
    if (this.isClosed) throw new InputError('The server is stopping.');
    if (this.unloading.has(id)) return this.admit(id, key);
    if (!found.ok) return found;
    const stored = found.value;
    const member = memberWith(stored, key);
    if (member === undefined)
      return refuse('That key is not for this room; the link may have been cut short.');
    const entry = this.loaded.get(id) ?? this.load(id, stored);
    entry.cancelUnloading?.();
    entry.sessions++;
    return ok({ room: entry.room, member, letGo: () => this.letGo(id, entry) });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancelSweep?.();
    for (const id of this.loaded.keys()) this.unload(id);
    await Promise.all(this.unloading.values());
  }

  private async read(id: string): Promise<Result<StoredRoom>> {
    const { storage, limits } = this;
    if (!this.ids.has(id) || !(await storage.store.read(keyOfRoom(id)))) {
      const time = count(Math.round(limits.keptMs / DAY_MS), 'day');
      return refuse(`There is no such room. A room is deleted ${time} after its last move.`);
    }
    const stored = await storage.load(keyOfRoom(id), ROOM_FORMAT);
    if (stored) return ok(stored);
    // It has been set aside, and no longer counts as a room.
    this.ids.delete(id);
    return refuse("This room's file on the server is damaged, so its game cannot go on.");
  }

  private load(id: string, stored: StoredRoom): Loaded {
    const { builder, clock } = this;
    const recoveredAt = Math.min(this.stalledUntil.get(id) ?? 0, clock.now().getTime());
    const file = builder.build(RoomFile, { id, stored, recoveredAt });
    const room = builder.build(HostedRoom, { file, onFailure: () => this.unload(id) });
    const entry = { room, file, sessions: 0 };
    this.loaded.set(id, entry);
    return entry;
  }

  private letGo(id: string, entry: Loaded): void {
    const { clock, limits } = this;
    if (--entry.sessions > 0 || this.loaded.get(id) !== entry) return;
    entry.cancelUnloading = clock.alarm(limits.idleMs, () => this.unload(id));
  }

  private unload(id: string): void {
    const entry = this.loaded.get(id)!;
    entry.cancelUnloading?.();
    this.loaded.delete(id);
    const closed = entry.room.close().catch((error: unknown) => this.warn(messageOf(error)));
    this.unloading.set(
      id,
      closed.finally(() => {
        const { isFailing, recoveredAt } = entry.file;
        if (isFailing || recoveredAt > 0)
          this.stalledUntil.set(id, isFailing ? Infinity : recoveredAt);
        this.unloading.delete(id);
      }),
    );
  }

  private async sweep(): Promise<void> {
    const { storage, clock, limits } = this;
    for (const id of this.ids) {
      // Play goes on between one room and the next.
      await nextTask();
      if (this.isClosed) return;
      await storage.orWarn(async () => {
        const { modifiedAt = Infinity } = (await storage.store.read(keyOfRoom(id))) ?? {};
        const isInUse = this.loaded.has(id) || this.unloading.has(id);
        if (isInUse || clock.now().getTime() - modifiedAt < limits.keptMs) return;
        this.ids.delete(id);
        this.stalledUntil.delete(id);
        await storage.remove(keyOfRoom(id));
      });
    }
    if (!this.isClosed) this.cancelSweep = clock.alarm(SWEEP_MS, () => void this.sweep());
  }
}
