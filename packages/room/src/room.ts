import { messageOf, type Seat } from '@paddock/engine';
import { isSamePosition, type KindOfHelp, type Save } from '@paddock/storage';
import { Autosave } from './autosave.ts';
import { RESIGNED, type LiveGame } from './live-game.ts';
import { Member } from './member.ts';
import {
  needsNoTurn,
  type GameIntent,
  type Intent,
  type Refusal,
  type SeatConnection,
} from './protocol.ts';
import type { RoomOptions, RoomServices } from './room-options.ts';

export interface RoomConnection extends SeatConnection {
  /** It is told nothing more. */
  close(): void;
}

const NO_CHANGE: Refusal = { kind: 'denied', reason: 'That changes nothing.' };

/** The one owner of a sitting: it hears intents, has each change saved, and then tells everyone. */
export class Room {
  private readonly members = new Set<Member>();
  private readonly runs = new Set<Promise<void>>();
  private autosave: Autosave;
  private revision = 0;
  /** False from a change until everyone is told of it. No intent can answer it meanwhile. */
  private isAnnounced = false;
  /** Whose intent has made the change that is yet to be announced. */
  private mover: Member | undefined;
  private queue: Promise<void> = Promise.resolve();
  private lastSecret: string | null = null;
  private unwatch: (() => void) | undefined;
  private failure: { readonly error: unknown } | undefined;
  private isClosed = false;

  constructor(
    private readonly services: RoomServices,
    private game: LiveGame,
    save: Save,
    private readonly options: RoomOptions,
  ) {
    this.autosave = this.autosaveFor(game, save);
  }

  /** @param players by their numbers; all the people by default, and none for a spectator */
  connect(players: readonly number[] = this.game.people): RoomConnection {
    const member = new Member(players);
    return {
      send: (intent) => this.enqueue(() => this.hear(member, intent)),
      listen: (listener) => {
        member.listener = listener;
        this.members.add(member);
        if (this.isAnnounced) this.enqueue(() => this.show(member));
      },
      close: () => {
        member.withdrawHint();
        this.members.delete(member);
      },
    };
  }

  start(): void {
    const { repository } = this.services;
    this.unwatch = repository.watch(
      () => this.game.sitting.id,
      () => this.enqueue(() => this.catchUp()),
    );
    this.run();
  }

  /** Whether the seat that is to move may replace its earlier moves. */
  get canCorrect(): boolean {
    return this.game.canCorrect;
  }

  /** Whether an undo by these players would change anything. */
  canUndo(players: readonly number[]): boolean {
    const { game } = this;
    const seat = game.seatOf(players);
    return seat !== null && (!game.isOver || game.reopeningSeat === seat) && game.canUndo(seat);
  }

  /** Puts out the seat that is to move, unless the game has changed since `revision`. */
  forfeit(revision: number, reason: string): void {
    this.enqueue(() => {
      const { turn } = this.game;
      if (!this.isCurrent(revision) || turn === null) return;
      if (!this.game.forfeit(turn, reason)) this.isAnnounced = false;
    });
  }

  nextSave(): Save {
    return this.game.nextSave();
  }

  /** Done once the game is saved and its roles have gone. Rejects with whatever stopped the game. */
  async close(): Promise<void> {
    await this.queue;
    this.isClosed = true;
    this.unwatch?.();
    this.withdrawHints();
    this.game.stop();
    if (!this.isAnnounced) await this.autosave.request();
    await this.autosave.flush();
    await Promise.all(this.runs);
    await this.autosave.close();
    if (this.failure) throw this.failure.error;
  }

  /** Where the game is, as a sentence, for when an error has cut it short. */
  whereabouts(): string | undefined {
    return this.autosave.whereabouts((save) => this.services.repository.locate(save));
  }

  private async hear(member: Member, intent: Intent): Promise<void> {
    const { game } = this;
    switch (intent.type) {
      case 'notes': {
        const seat = game.seatOf(member.players);
        if (seat === null) return;
        game.takeNotes(seat, intent.notes);
        return this.autosave.request();
      }
      case 'withdraw-hint':
        return member.withdrawHint();
      case 'export':
        if (game.holdsSecret()) await this.noteHelp('downloads');
        return member.tell({ type: 'save', save: game.toSave() });
      case 'quit':
        return member.tell({
          type: 'farewell',
          secret: await this.tellSecret(intent.isEndOfInput),
        });
      default: {
        const refusal = this.isCurrent(intent.revision)
          ? await this.obey(member, intent)
          : ({ kind: 'stale' } as const);
        if (refusal) member.tell({ type: 'refused', refusal });
      }
    }
  }

  private isCurrent(revision: number): boolean {
    return this.isAnnounced && revision === this.revision;
  }

  private async obey(member: Member, intent: GameIntent): Promise<Refusal | undefined> {
    const { game } = this;
    const seat = game.seatOf(member.players);
    if (intent.type === 'again') return game.isOver ? this.playAgain() : { kind: 'not-allowed' };
    if (intent.type === 'undo' && game.isOver) return this.reopen(member);
    const isAllowed = seat === game.turn || (game.isOnline && needsNoTurn(intent));
    if (seat === null || !isAllowed) return { kind: 'not-allowed' };
    if (intent.type === 'hint') return void this.hint(member, seat).catch(this.fail);
    const refusal = game.act(seat, intent);
    if (refusal) return refusal;
    this.isAnnounced = false;
    this.mover = member;
    return undefined;
  }

  private async hint(member: Member, seat: Seat): Promise<void> {
    const { game, revision } = this;
    const signal = member.askForHint();
    const advice = await game.advise(seat, signal);
    if (signal.aborted) return;
    if (!advice.ok)
      return member.tell({ type: 'refused', refusal: { kind: 'no-hint', reason: advice.reason } });
    game.markPlayed();
    await this.noteHelp('hints', seat);
    if (game === this.game) member.tell({ type: 'hint', revision, advice: advice.value });
  }

  /** Help is stored before it is given, so that no kill or other tab can forget it. */
  private async noteHelp(kind?: KindOfHelp, seat?: Seat): Promise<void> {
    const { game, autosave } = this;
    if (game.isOver) return;
    game.noteHelp(kind, seat);
    await autosave.saveNow();
    await this.noteDaily(game, autosave);
    this.showAgain();
  }

  /** What has been seen of a daily puzzle stays known: any other game of it is one with help. */
  private async noteDaily(game: LiveGame, autosave: Autosave): Promise<void> {
    const puzzle = game.dailyPuzzle();
    if (!puzzle) return;
    const { dailies } = this.services;
    const { gameId, status, assisted } = game.sitting;
    const first = await dailies.firstSeenIn(puzzle);
    if (first === undefined) {
      if (status !== 'unplayed' || assisted) await dailies.add(puzzle, gameId);
    } else if (first !== gameId && !assisted) {
      game.amend({ assisted: true });
      await autosave.saveNow();
    }
  }

  /** The secret for a farewell. Alone, to have been told it is help; between people, the game is given up. */
  private async tellSecret(isEndOfInput = false): Promise<string | null> {
    const { game, autosave } = this;
    const isBetweenPeople = game.people.length > 1;
    const isAtStake = !game.isOver && (isBetweenPeople || game.sitting.daily !== undefined);
    if (isEndOfInput && isAtStake) return null;
    const secret = game.secret();
    if (secret === undefined) return this.lastSecret;
    if (secret === null || game.turn === null) return secret;
    if (!isBetweenPeople) {
      await this.noteHelp();
      return secret;
    }
    game.forfeit(game.turn, RESIGNED);
    this.isAnnounced = false;
    if (game.isOver) await Promise.all(this.runs);
    // If the game has gone on in another window, it was not given up.
    return autosave.isAbandoned ? null : secret;
  }

  private async playAgain(): Promise<undefined> {
    const next = this.game.nextSave();
    this.lastSecret = this.game.secret() ?? null;
    await this.autosave.close();
    await this.replaceGame((await this.services.repository.find(next.sitting.id)) ?? next);
    return undefined;
  }

  /** A match runs once, so the game goes on in a new one. */
  private async reopen(member: Member): Promise<Refusal | undefined> {
    const { game, autosave } = this;
    const seat = game.reopeningSeat;
    if (seat === undefined || !game.seatsOf(member.players).includes(seat))
      return { kind: 'not-allowed' };
    const refusal = game.act(seat, { type: 'undo' });
    if (refusal) return refusal;
    this.isAnnounced = false;
    this.mover = member;
    await autosave.saveNow();
    if (!autosave.isAbandoned)
      await this.replaceGame(autosave.isSaved ? autosave.seen! : game.toSave());
    return undefined;
  }

  /** Follows what another copy of the app has stored. */
  private async catchUp(): Promise<void> {
    await this.autosave.flush();
    const { game, autosave } = this;
    const stored = await this.services.repository.find(game.sitting.id);
    if (!stored || !autosave.seen) return;
    if (!isSamePosition(stored, autosave.seen)) return this.replaceGame(stored);
    game.amend({ notes: stored.sitting.notes });
    game.noteHelpFrom(stored);
    this.showAgain();
  }

  private async replaceGame(save: Save): Promise<void> {
    this.isAnnounced = false;
    this.autosave.abandon();
    this.withdrawHints();
    this.game.stop();
    this.game = await this.services.factory.open(save, this.game.isOnline);
    this.autosave = this.autosaveFor(this.game, save);
    this.run();
  }

  private autosaveFor(game: LiveGame, save: Save): Autosave {
    const onOvertaken = (theirs: Save): void => {
      game.stop();
      this.mover?.tell({ type: 'refused', refusal: { kind: 'overtaken' } });
      this.mover = undefined;
      this.enqueue(async () => (game === this.game ? this.replaceGame(theirs) : undefined));
    };
    const stored = save.sitting.savedAt > 0 ? save : undefined;
    const { copy, hosting: repository = this.services.repository } = this.options;
    return new Autosave(game, stored, { ...this.services, repository, copy, onOvertaken });
  }

  private run(): void {
    const { game, autosave } = this;
    const wasOver = game.isOver;
    const run = game
      .run(async () => {
        this.isAnnounced = false;
        this.withdrawHints();
        await autosave.keep();
        if (autosave.isAbandoned) return;
        if (!wasOver) await this.noteDaily(game, autosave);
        const result = wasOver ? undefined : game.result();
        if (result) await this.services.results.add(game.sitting.gameId, result);
        this.announce();
      })
      .catch(this.fail)
      .finally(() => this.runs.delete(run));
    this.runs.add(run);
  }

  private withdrawHints(): void {
    for (const member of this.members) member.withdrawHint();
  }

  private announce(): void {
    const revision = this.options.hosting?.revision ?? this.revision + 1;
    if (revision === this.revision) this.mover?.tell({ type: 'refused', refusal: NO_CHANGE });
    this.revision = revision;
    this.isAnnounced = true;
    this.mover = undefined;
    this.showAgain();
  }

  private showAgain(): void {
    for (const member of this.members) this.show(member);
  }

  private show(member: Member): void {
    if (this.isAnnounced)
      member.tell({ type: 'state', ...this.game.snapshot(member.players, this.revision) });
  }

  /** Intents and news from storage are dealt with one at a time, in the order in which they came. */
  private enqueue(work: () => void | Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.isClosed || this.failure ? undefined : work()))
      .catch(this.fail);
  }

  private readonly fail = (error: unknown): void => {
    this.failure ??= { error };
    this.game.stop();
    for (const member of this.members) member.tell({ type: 'failed', reason: messageOf(error) });
  };
}
