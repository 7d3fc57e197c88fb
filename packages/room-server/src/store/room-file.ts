import { messageOf } from '@paddock/engine';
import type { ServerContext } from '../context.ts';
import { keyOfRoom, type StoredRoom } from './stored-room.ts';

/** How soon a disk that has failed is tried again. */
export const RETRY_MS = 1000;

/** One room as the disk has it. Changes are written one at a time, and none counts before that. */
export class RoomFile {
  isFailing: boolean = false;
  /** Hears when `isFailing` has changed. */
  onStallChange: (() => void) | undefined;
  private writing: Promise<unknown> = Promise.resolve();
  private cancelRetry: (() => void) | undefined;
  private isClosed = false;

  /** @param recoveredAt when it could last be written again after a failure */
  constructor(
    readonly id: string,
    public stored: StoredRoom,
    private readonly context: Pick<ServerContext, 'storage' | 'clock' | 'warn'>,
    public recoveredAt: number = 0,
  ) {}

  /** @returns whether the change is on disk. If not, the room is as it was. */
  change(to: (room: StoredRoom) => StoredRoom): Promise<boolean> {
    const written = this.writing.then(() => this.write(to(this.stored)));
    this.writing = written.catch(() => {});
    return written;
  }

  /** Done once no write is under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.cancelRetry?.();
    await this.writing;
  }

  private async write(room: StoredRoom): Promise<boolean> {
    const { storage, clock, warn } = this.context;
    const wasFailing = this.isFailing;
    this.cancelRetry?.();
    try {
      await storage.write(keyOfRoom(this.id), room);
      this.stored = room;
      this.isFailing = false;
      if (wasFailing) this.recoveredAt = clock.now().getTime();
    } catch (error) {
      if (!wasFailing) warn(messageOf(error));
      this.isFailing = true;
      // People who are told to wait make no move, so nothing else would find that the disk is back.
      if (!this.isClosed)
        this.cancelRetry = clock.alarm(RETRY_MS, () => void this.change((same) => same));
    }
    if (this.isFailing !== wasFailing) this.onStallChange?.();
    return !this.isFailing;
  }
}
