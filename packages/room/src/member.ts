import type { RoomMessage } from './protocol.ts';

/** One connection to a room, as the room has it. */
export class Member {
  listener: ((message: RoomMessage) => void) | undefined;
  private hinting: AbortController | undefined;

  /** @param players by their numbers; none for a spectator */
  constructor(readonly players: readonly number[]) {}

  tell(message: RoomMessage): void {
    this.listener?.(message);
  }

  /** Each member awaits one hint at a time. */
  askForHint(): AbortSignal {
    this.withdrawHint();
    return (this.hinting = new AbortController()).signal;
  }

  withdrawHint(): void {
    this.hinting?.abort();
  }
}
