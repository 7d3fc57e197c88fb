import { count, digits } from '@paddock/engine';
import type { Hosting, Room, Snapshot } from '@paddock/room';
import { isSamePosition, type Save, type Written } from '@paddock/storage';
import type { ServerContext } from '../context.ts';
import { RETRY_MS, type RoomFile } from '../store/room-file.ts';
import { peopleOf, type StoredGame } from '../store/stored-room.ts';

export interface GameListener {
  onChange(): void;
  onFailure(reason: string): void;
}

/** One `Room` on a server: its place in the room's file, and its clock. */
export class HostedGame implements Hosting {
  room!: Room;
  /** A spectator's view of what was last announced. */
  latest!: Snapshot;
  /** When the seat that is to move forfeits, in milliseconds since 1970. */
  deadline: number | null = null;
  private cancelAlarm: (() => void) | undefined;
  private listener: GameListener | undefined;
  private failOpening: ((error: Error) => void) | undefined;
  private isClosing = false;
  private isClosed = false;

  constructor(
    private readonly context: ServerContext,
    private readonly file: RoomFile,
    private readonly place: number,
  ) {}

  get stored(): StoredGame {
    return this.file.stored.games[this.place]!;
  }

  get revision(): number {
    return this.stored.revision;
  }

  get isFull(): boolean {
    return this.stored.save.moves.length >= this.context.limits.moves;
  }

  /** Done once there is a `latest`. Rejects if the game cannot be played, or its first draw be saved. */
  async open(listener: GameListener): Promise<void> {
    this.listener = listener;
    this.room = await this.context.rooms.open(this.stored.save, { hosting: this });
    await new Promise<void>((resolve, reject) => {
      this.failOpening = reject;
      this.room.connect([]).listen((message) => {
        if (message.type === 'failed') {
          reject(new Error(message.reason));
          listener.onFailure(message.reason);
        }
        if (message.type !== 'state') return;
        this.latest = message;
        this.setClock();
        resolve();
        listener.onChange();
      });
      this.room.start();
    });
  }

  async put(save: Save): Promise<Written> {
    const { clock } = this.context;
    const before = this.stored;
    // The file may be another game's by now.
    if (this.isClosed) return { kind: 'overtaken', save: before.save };
    const isMoved = !isSamePosition(save, before.save);
    if (!isMoved && marginOf(save) === marginOf(before.save)) return { kind: 'saved', save };
    const game = isMoved
      ? { revision: before.revision + 1, changedAt: clock.now().getTime(), save }
      : { ...before, save };
    const isStored = await this.file.change((room) => ({
      ...room,
      games: room.games.with(this.place, game),
    }));
    // Notes are not worth stopping a game for.
    if (isStored || !isMoved) return { kind: 'saved', save };
    this.failOpening?.(new Error('Its game cannot begin until it can be saved.'));
    // A computer makes its move again, and must not do so in a tight loop.
    await new Promise<void>((resolve) => clock.alarm(RETRY_MS, resolve));
    return { kind: 'overtaken', save: before.save };
  }

  /** No time counts in which the player could not have moved, or the others had yet to come. */
  setClock(): void {
    const { clock, awakeSince, limits } = this.context;
    const { stored: room, recoveredAt, isFailing } = this.file;
    const { turn, players, revision } = this.latest;
    this.cancelAlarm?.();
    this.deadline = null;
    if (turn === null || this.isClosing || isFailing) return;
    if (!players[turn]!.isPerson) {
      if (this.isFull)
        this.room.forfeit(revision, `the limit of ${digits(limits.moves)} moves was reached`);
      return;
    }
    const { turnSeconds } = room;
    if (turnSeconds === null) return;
    const arrivals = peopleOf(room).map((number) => room.members[number]!.joinedAt ?? Infinity);
    const began = Math.max(this.stored.changedAt, awakeSince(), recoveredAt, ...arrivals);
    if (began === Infinity) return;
    this.deadline = began + turnSeconds * 1000;
    this.cancelAlarm = clock.alarm(Math.max(0, this.deadline - clock.now().getTime()), () => {
      if (awakeSince() <= began)
        return this.room.forfeit(revision, `timeout: no move in ${count(turnSeconds, 'second')}`);
      this.setClock();
      this.listener?.onChange();
    });
  }

  /** A failure has been told already. */
  async close(): Promise<void> {
    this.isClosing = true;
    this.cancelAlarm?.();
    await this.room?.close().catch(() => {});
    this.isClosed = true;
  }
}

/** What can change in a save while its moves stay as they are. */
function marginOf({ sitting: { notes, assisted, totals } }: Save): string {
  return JSON.stringify([notes, assisted, totals]);
}
