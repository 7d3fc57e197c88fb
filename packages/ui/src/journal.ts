import type { GameRecord, Match } from '@paddock/engine';
import { finishedGame, type Circumstances } from './finished-game.ts';
import type { FinishedGame } from './statistics.ts';

/** What an app needs, beside the record, to keep a round and to count it. */
export interface Progress extends Circumstances {
  /** From 0. */
  readonly round: number;
  /** With this, a resumed round draws as it would have. */
  readonly seed: string;
  /** There is something that a person would be sorry to lose. */
  readonly isBegun: boolean;
  readonly isOver: boolean;
  /** What the round adds to the statistics. It is given once, as the round ends. */
  readonly finished: FinishedGame | undefined;
}

export type Save = (record: GameRecord, progress: Progress) => Promise<void>;

/** All but `save` are of a sitting's first round. */
export interface Keeping extends Partial<Circumstances> {
  /** Called with the current round's record whenever it, or its progress, changes. */
  readonly save?: Save | undefined;
}

/** Follows how one round is being played, and has it saved. */
export class Journal {
  circumstances: Circumstances;
  private isTouched: boolean;
  private isCounted: boolean;

  constructor(
    private readonly match: Match,
    private readonly keeping: Keeping,
    private readonly round: number,
    private readonly seed: string,
  ) {
    const { assisted = false, daily } = round === 0 ? keeping : {};
    this.circumstances = { assisted, daily };
    this.isCounted = this.isOver;
    const isWatched = !match.roles.some((role) => role.interactive);
    const hasMoves = match.record().moves.length > 0;
    this.isTouched = !this.isOver && (hasMoves || isWatched || daily !== undefined);
  }

  noteMove(): void {
    this.isTouched = true;
  }

  /** A hint has been given, or a move taken back. */
  noteHelp(): Promise<void> {
    this.isTouched = true;
    return this.noteSpoiler();
  }

  /** Something has been told that will help, should the round go on. */
  async noteSpoiler(): Promise<void> {
    if (this.isOver) return;
    this.circumstances = { ...this.circumstances, assisted: true };
    await this.write();
  }

  async write(): Promise<void> {
    const { match, circumstances, round, seed, isOver } = this;
    const finished = this.isCounted ? undefined : finishedGame(match, circumstances);
    this.isCounted = isOver;
    const progress = { ...circumstances, round, seed, isBegun: this.isTouched, isOver, finished };
    await this.keeping.save?.(match.record(), progress);
  }

  private get isOver(): boolean {
    return this.match.next().kind === 'over';
  }
}
