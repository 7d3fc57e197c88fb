import { messageOf, type Clock } from '@paddock/engine';
import { GIVEN, inject, injectable } from '@paddock/engine/injection';
import { CLOCK, GameRepository, WARN, type Save, type Warn } from '@paddock/storage';
import PQueue from 'p-queue';
import type { Hosting } from './hosting.ts';
import type { LiveGame } from './live-game.ts';

/** No person moves this often. A script's further moves share a write, as each rewrites the whole game. */
const WRITES_A_SECOND = 20;

const DELETED = 'This game has been deleted elsewhere. It goes on here unsaved.';

export interface RoomOptions {
  /** Given each save, for a file of the person's own. It must not reject. */
  readonly copy?: ((save: Save) => Promise<void>) | undefined;
  readonly hosting?: Hosting;
}

interface SavedGame extends RoomOptions {
  readonly game: LiveGame;
  /** The save that the game was opened from. */
  readonly save: Save;
  /** The game's latest change was not stored, and play must go on from `stored`. */
  readonly onRejected: (why: 'overtaken' | 'unsaved', stored: Save) => void;
}

/** Keeps one game saved. A medium that fails warns once, and the game goes on. */
@injectable()
export class Autosave {
  /** Where the stored game stood when it was last read or written here. */
  seen: Save | undefined;
  /** Another game has taken this one's place, and nothing more is written. */
  isAbandoned: boolean = false;
  private readonly game: LiveGame;
  private readonly writes = new PQueue({ concurrency: 1 });
  private allowance = WRITES_A_SECOND;
  private cancelRefill: (() => void) | undefined;
  private isDirty = false;
  private isFailing = false;
  private isDeleted = false;

  constructor(
    @inject(GIVEN) private readonly given: SavedGame,
    @inject(GameRepository) private readonly repository: GameRepository,
    @inject(CLOCK) private readonly clock: Clock,
    @inject(WARN) private readonly warn: Warn,
  ) {
    this.game = given.game;
    this.seen = given.save.sitting.savedAt > 0 ? given.save : undefined;
  }

  get isSaved(): boolean {
    return this.seen !== undefined && !this.isFailing && !this.isDeleted;
  }

  whereabouts(): string | undefined {
    const { seen } = this;
    if (!this.isSaved || !seen)
      return `The game is not saved. Its record is ${JSON.stringify(this.game.toSave())}`;
    if (seen.moves.length === 0) return undefined;
    return `The game so far is saved in ${this.repository.locate(seen)}, and --resume goes on with it.`;
  }

  /** Done once the game is stored, or is sure to be within a second. */
  async request(): Promise<void> {
    this.isDirty = true;
    this.cancelRefill ??= this.clock.alarm(1000, () => this.refill());
    if (this.allowance-- > 0) await this.flush();
  }

  /** Saves after a move. The write is awaited unless no one has played yet, and never put off for a result or on a server. */
  async keep(): Promise<void> {
    const { game } = this;
    const requested = this.request();
    if (game.isOver || game.isOnline) await this.flush();
    else if (game.sitting.status !== 'unplayed') await requested;
  }

  /** Done once the game as it stands is stored, however many writes there have been. */
  async saveNow(): Promise<void> {
    await Promise.all([this.request(), this.flush()]);
  }

  /** Done once all that was requested is stored. */
  flush(): Promise<void> {
    return this.writes.add(() => this.write());
  }

  async close(): Promise<void> {
    this.cancelRefill?.();
    await this.flush();
  }

  abandon(): void {
    this.cancelRefill?.();
    this.isAbandoned = true;
  }

  private refill(): void {
    this.cancelRefill = undefined;
    this.allowance = WRITES_A_SECOND;
    void this.flush();
  }

  private async write(): Promise<void> {
    if (!this.isDirty || this.isAbandoned) return;
    this.isDirty = false;
    const save = this.game.toSave();
    const kept = this.isDeleted ? save : await this.store(save);
    if (kept) await this.given.copy?.(kept);
  }

  /** @returns the save as it now is; nothing if it was rejected */
  private async store(save: Save): Promise<Save | undefined> {
    const { warn } = this;
    const { hosting, onRejected } = this.given;
    try {
      const written = await (hosting ?? this.repository).put(save, this.seen);
      this.isFailing = false;
      if (written.kind === 'deleted') {
        this.isDeleted = true;
        warn(DELETED);
        return save;
      }
      if (written.kind !== 'saved') {
        this.abandon();
        onRejected(written.kind, written.save);
        return undefined;
      }
      this.game.noteHelpFrom(written.save);
      return (this.seen = written.save);
    } catch (error) {
      if (!this.isFailing) warn(`${messageOf(error)} The game goes on unsaved.`);
      this.isFailing = true;
      return save;
    }
  }
}
