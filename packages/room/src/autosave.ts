import { messageOf, type Clock } from '@paddock/engine';
import type { GameRepository, Save, Warn } from '@paddock/storage';
import type { LiveGame } from './live-game.ts';

/** No person moves this often. A script's moves beyond it share a write, or a game would cost its square. */
const WRITES_A_SECOND = 20;

const DELETED = 'This game has been deleted elsewhere. It goes on here unsaved.';

export interface AutosaveServices {
  readonly repository: Pick<GameRepository, 'put'>;
  readonly clock: Clock;
  readonly warn: Warn;
  /** Given each save, for a file of the person's own. */
  readonly copy: ((save: Save) => Promise<void>) | undefined;
  /** Another copy of the app has played on. */
  readonly onOvertaken: (theirs: Save) => void;
}

/** Keeps one game saved. A medium that fails warns once, and the game goes on. */
export class Autosave {
  /** Where the stored game stood when it was last read or written here. */
  seen: Save | undefined;
  /** Another game has taken this one's place, and nothing more is written. */
  isAbandoned: boolean = false;
  private writing: Promise<void> = Promise.resolve();
  private allowance = WRITES_A_SECOND;
  private cancelRefill: (() => void) | undefined;
  private isDirty = false;
  private isFailing = false;
  private isDeleted = false;

  constructor(
    private readonly game: LiveGame,
    stored: Save | undefined,
    private readonly services: AutosaveServices,
  ) {
    this.seen = stored;
  }

  get isSaved(): boolean {
    return this.seen !== undefined && !this.isFailing && !this.isDeleted;
  }

  whereabouts(locate: (save: Save) => string): string | undefined {
    const { seen } = this;
    if (!this.isSaved || !seen)
      return `The game is not saved. Its record is ${JSON.stringify(this.game.toSave())}`;
    if (seen.moves.length === 0) return undefined;
    return `The game so far is saved in ${locate(seen)}, and --resume goes on with it.`;
  }

  /** Done once the game is stored, or is sure to be within a second. */
  async request(): Promise<void> {
    this.isDirty = true;
    this.cancelRefill ??= this.services.clock.alarm(1000, () => this.refill());
    if (this.allowance-- > 0) await this.flush();
  }

  /** After a move. A game that no one has played is not worth waiting for. A result or a server's game always is. */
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
    return (this.writing = this.writing.then(() => this.write()));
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
    if (kept) await this.services.copy?.(kept);
  }

  /** @returns the save as it now is; nothing if another copy's game has taken its place */
  private async store(save: Save): Promise<Save | undefined> {
    const { repository, warn, onOvertaken } = this.services;
    try {
      const written = await repository.put(save, this.seen);
      this.isFailing = false;
      if (written.kind === 'deleted') {
        this.isDeleted = true;
        warn(DELETED);
        return save;
      }
      if (written.kind === 'overtaken') {
        this.abandon();
        onOvertaken(written.save);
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
