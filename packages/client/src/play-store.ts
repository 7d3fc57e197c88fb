import {
  needsNoTurn,
  type GameIntent,
  type RoomMessage,
  type SeatConnection,
  type Snapshot,
} from '@paddock/room';
import type { Notes, Save } from '@paddock/storage';
import { describeFarewell } from './outcome.ts';
import { Pacer } from './pacer.ts';
import type { PlayOptions, PlayServices, PlayState } from './play-state.ts';
import type { Notice, Prompt, Reaction } from './presenter.ts';
import { describeRefusal } from './refusals.ts';
import type { Scene } from './scene.ts';
import { Store, until } from './store.ts';
import { typeLine } from './typed-lines.ts';

/** Long enough to follow the computer's moves by eye. */
const PAUSE_MS = 450;
/** A second tap or Enter that comes sooner than this was meant for the last question. */
const SETTLING_MS = 400;

const AGAIN: Prompt = { text: 'Play again? (yes or no)' };
const WATCH_ON: Prompt = { text: 'Watch the next game? (yes or no)' };
const LOOKING: Notice = { tone: 'plain', text: 'Looking for a hint…', lasts: 'until-done' };
const TAKEN_BACK: Notice = { tone: 'plain', text: 'Taken back.' };

/** A game as the screens have it. It holds a connection, and knows only what that has told it. */
export class PlayStore extends Store<PlayState> {
  private readonly pacer: Pacer;
  private readonly typedAhead: { answer(): void; isDue(): boolean }[] = [];
  private readonly exports: ((save: Save) => void)[] = [];
  private inbox: Promise<void> = Promise.resolve();
  /** To be told once the intent that is on its way has been carried out. */
  private onSuccess: Notice | undefined;
  private lastHeard: Pick<Snapshot, 'saveId' | 'seat' | 'revision'> | undefined;
  private isOvertaken = false;
  private isLeaving = false;
  private hasChosenSinceAsking = false;
  private cancelSettling: (() => void) | undefined;

  constructor(
    private readonly connection: SeatConnection,
    private readonly services: PlayServices,
    private readonly options: PlayOptions,
  ) {
    super({ notices: [], notes: {}, isWaiting: false, isHinting: false, isSettling: false });
    this.pacer = new Pacer(services.clock);
    if (options.transcript) this.pacer.hurry();
    connection.listen((message) => this.receive(message));
  }

  /** Whether an intent that is sent now answers what is on the screen. */
  get isReady(): boolean {
    const { prompt, isWaiting, farewell } = this.get();
    return prompt !== undefined && !isWaiting && farewell === undefined;
  }

  /** Whether a tap that chooses nothing, as Enter on a default does, is meant for this question. */
  get canConfirm(): boolean {
    return this.isReady && !this.get().isSettling;
  }

  /** Whether an intent of this kind would be sent now. */
  can(type: GameIntent['type']): boolean {
    const { scene, isWaiting } = this.get();
    if (scene?.outcome) return this.isReady && (type === 'again' || type === 'undo');
    const isSeatedOnline = scene?.isOnline === true && scene.seat !== null;
    return this.isReady || (isSeatedOnline && !isWaiting && needsNoTurn({ type }));
  }

  /** It is dropped unless it `can` be sent. */
  readonly send = (intent: GameIntent): void => this.react({ intent });

  /** Sends what a double tap would send by mistake. */
  readonly confirm = (intent: GameIntent): void => {
    if (this.canConfirm) this.send(intent);
  };

  /** Carries out what a presenter makes of a tap. */
  react(reaction: Reaction): void {
    const { scene, notices } = this.get();
    const { intent, notice } = reaction;
    if (!scene || !this.can(intent?.type ?? 'move')) return;
    this.settle();
    if (reaction.notes) this.takeNotes(reaction.notes);
    const isHinting = intent?.type === 'hint';
    // Out of turn, the next scene may be another's move.
    const undone = this.isReady ? TAKEN_BACK : undefined;
    this.hasChosenSinceAsking = false;
    const kept = notices.filter(
      ({ lasts }) => intent?.type === 'again' || lasts === 'until-dismissed',
    );
    // The presenter may ask for something else now, as when it has found a conflict.
    this.update({
      notices: isHinting ? [...kept, LOOKING] : kept,
      prompt: this.promptFor(scene),
      isHinting,
      isWaiting: intent !== undefined && !isHinting,
    });
    if (!intent) return this.tell(notice);
    this.onSuccess = intent.type === 'undo' ? undone : notice;
    this.connection.send({ ...intent, revision: scene.revision });
  }

  readonly type = (text: string): void => typeLine(this, text);

  /** Keeps what is pasted, or typed while the computer moves, for the questions to come. */
  whenReady(answer: () => void, isDue = (): boolean => this.isReady): void {
    this.typedAhead.push({ answer, isDue });
    this.answerAhead();
  }

  /** Starts the time in which a second tap is taken for a slip. */
  unsettle(): void {
    this.cancelSettling?.();
    this.cancelSettling = this.services.clock.alarm(SETTLING_MS, () => this.settle());
    this.update({ isSettling: true });
  }

  /** The person has made a choice, so their next tap is no slip. */
  settle(): void {
    this.cancelSettling?.();
    this.update({ isSettling: false });
  }

  /** The person is putting a move together, which a hint on its way must not replace. */
  readonly noteChoice = (): void => {
    this.hasChosenSinceAsking = true;
    this.settle();
  };

  /** Withdraws the hint that is awaited, or else the notices that wait for this. False if neither. */
  readonly dismiss = (): boolean => {
    const { notices, isHinting } = this.get();
    const kept = notices.filter(
      ({ lasts }) => lasts !== (isHinting ? 'until-done' : 'until-dismissed'),
    );
    if (isHinting) this.connection.send({ type: 'withdraw-hint' });
    this.update({ notices: kept, isHinting: false });
    return kept.length < notices.length;
  };

  takeNotes(notes: Notes): void {
    this.update({ notes });
    this.connection.send({ type: 'notes', notes });
  }

  export(): Promise<Save> {
    this.connection.send({ type: 'export' });
    return new Promise((resolve) => this.exports.push(resolve));
  }

  /** Leaves with a farewell, which tells the secret. */
  readonly quit = (): void => this.leave(false);

  /** Leaves because there is no more input. That spoils no daily puzzle, and no game between people. */
  readonly endInput = (): void => this.leave(true);

  tell(notice: Notice | undefined): void {
    if (!notice) return;
    const remedy = this.options.remedies[notice.remedy ?? ''];
    const text = remedy ? `${notice.text} ${remedy}` : notice.text;
    this.options.transcript?.(text);
    const kept = this.get().notices.filter(
      ({ lasts }) => !lasts || ![LOOKING.lasts, notice.lasts].includes(lasts),
    );
    this.update({ notices: [...kept, { ...notice, text }] });
  }

  /** The state once it passes `test`, or any signal is aborted. Rejects if the game has failed. */
  async until(
    test: (state: PlayState) => boolean,
    ...signals: readonly AbortSignal[]
  ): Promise<PlayState> {
    const state = await until(this, (now) => Boolean(now.failure) || test(now), signals);
    if (state.failure) throw state.failure;
    return state;
  }

  /** Stops its timers. */
  close(): void {
    this.pacer.hurry();
    this.cancelSettling?.();
  }

  private leave(isEndOfInput: boolean): void {
    this.isLeaving = true;
    this.update({ isWaiting: true });
    this.connection.send({ type: 'quit', isEndOfInput });
  }

  private receive(message: RoomMessage): void {
    if (message.type === 'save') return this.exports.shift()?.(message.save);
    if (message.type === 'farewell' || message.type === 'failed') this.pacer.hurry();
    if (message.type === 'state') this.followNotes(message);
    this.inbox = this.inbox
      .then(() => this.handle(message))
      .then(() => this.answerAhead())
      .catch((failure: unknown) => this.update({ failure }));
  }

  /** A move's snapshot may have crossed a note on its way, so only news of notes replaces them. */
  private followNotes({ saveId, seat, revision, notes }: Snapshot): void {
    const before = this.lastHeard;
    this.lastHeard = { saveId, seat, revision };
    if (saveId !== before?.saveId || seat !== before.seat || revision === before.revision)
      this.update({ notes });
  }

  private async handle(message: Exclude<RoomMessage, { type: 'save' }>): Promise<void> {
    const { scene, presenter } = this.get();
    switch (message.type) {
      case 'state':
        return scene?.revision === message.revision
          ? this.amend(message, scene)
          : this.show(message);
      case 'refused':
        this.onSuccess = undefined;
        this.isOvertaken = message.refusal.kind === 'overtaken';
        this.tell(presenter && describeRefusal(message.refusal, presenter));
        return this.update({ isHinting: false, isWaiting: this.isOvertaken });
      case 'hint': {
        if (message.revision !== scene?.revision || !presenter || !this.get().isHinting) return;
        const hint = presenter.describeHint(message.advice);
        this.settle();
        this.tell(this.hasChosenSinceAsking ? { ...hint, move: undefined } : hint);
        return this.update({ isHinting: false });
      }
      case 'farewell':
        return this.update({ farewell: describeFarewell(message.secret) });
      case 'failed':
        return this.update({ failure: new Error(message.reason) });
    }
  }

  /** The game stands where it did, so what is being chosen on its view is left alone. */
  private async amend(snapshot: Snapshot, { view, isPrivate, players }: Scene): Promise<void> {
    const { scene: fresh } = await this.services.scenes.of(snapshot);
    const scene = fresh.outcome ? fresh : { ...fresh, view, isPrivate };
    const isRenamed = players.some(({ name }, seat) => name !== scene.players[seat]?.name);
    if (isRenamed || scene.outcome) this.get().presenter?.follow(scene);
    this.update({ scene });
  }

  private async show(snapshot: Snapshot): Promise<void> {
    const { scene, family } = await this.services.scenes.of(snapshot);
    await this.pacer.ready;
    const { transcript, preferences } = this.options;
    const before = this.get();
    // A game that has gone on elsewhere is told afresh.
    const isSameGame = before.scene?.saveId === scene.saveId && !this.isOvertaken;
    const kept = isSameGame ? before.presenter : undefined;
    this.isOvertaken = false;
    const presenter =
      kept ??
      family.createPresenter(scene, () => ({ ...this.services.preferences(), ...preferences }));
    kept?.follow(scene);

    // On a server the game changes by others' moves too, which outdate what was last said.
    const notices = before.notices.filter(({ tone, lasts }) =>
      scene.isOnline
        ? kept && lasts === 'until-dismissed'
        : lasts !== LOOKING.lasts && (kept || tone === 'problem'),
    );
    if (before.isWaiting && !transcript) this.unsettle();
    const prompt = this.promptFor(scene, presenter);
    const isPrivate = scene.isPrivate || prompt?.hidden === true;
    this.update({
      scene: { ...scene, isPrivate },
      presenter,
      notices,
      prompt,
      isWaiting: this.isLeaving,
      isHinting: false,
    });
    this.tell(this.onSuccess);
    this.onSuccess = undefined;
    transcript?.(...(presenter.news?.() ?? []));
    if (scene.outcome) this.tell(presenter.conclude(scene.outcome));
    else if (scene.turn !== null && !scene.participants.isPerson(scene.turn))
      this.pacer.hold(presenter.pauseMs?.() ?? PAUSE_MS);
  }

  private promptFor(
    { outcome, turn, seat, barred }: Scene,
    presenter = this.get().presenter,
  ): Prompt | undefined {
    if (outcome) return barred?.includes('again') ? WATCH_ON : AGAIN;
    return turn !== null && turn === seat ? presenter?.prompt() : undefined;
  }

  private answerAhead(): void {
    while (this.typedAhead[0]?.isDue()) this.typedAhead.shift()!.answer();
  }
}
