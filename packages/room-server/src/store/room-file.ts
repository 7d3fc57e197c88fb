import { messageOf } from '@paddock/engine';
import type { ServerContext } from '../context.ts';
import { keyOfRoom, type StoredRoom } from './stored-room.ts';

/** One room as the disk has it. Changes are written one at a time, and none counts before that. */
export class RoomFile {
  /** When a write last failed. */
  failedAt: number = 0;
  isFailing: boolean = false;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    public stored: StoredRoom,
    private readonly context: Pick<ServerContext, 'storage' | 'clock' | 'warn'>,
  ) {}

  /** @returns whether the change is on disk. If not, the room is as it was. */
  change(to: (room: StoredRoom) => StoredRoom): Promise<boolean> {
    const written = this.writing.then(() => this.write(to(this.stored)));
    this.writing = written;
    return written;
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private async write(room: StoredRoom): Promise<boolean> {
    const { storage, clock, warn } = this.context;
    if (room === this.stored) return true;
    try {
      await storage.write(keyOfRoom(this.id), room);
      this.stored = room;
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) warn(messageOf(error));
      this.failedAt = clock.now().getTime();
      this.isFailing = true;
    }
    return !this.isFailing;
  }
}
