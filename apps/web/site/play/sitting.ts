import { CodeGame, MAKER } from '@paddock/code-games';
import { COMPUTER, messageOf, type GameRecord } from '@paddock/engine';
import {
  HUMAN,
  Session,
  type FrontEnd,
  type Notice,
  type Progress,
  type Prompt,
  type Scene,
} from '@paddock/ui';
import { Store } from '@paddock/ui/store';
import { openHost } from '../host/host.ts';
import { Thread } from '../host/thread.ts';
import { addResult } from '../storage/results.ts';
import { writeSave, type Save } from '../storage/saves.ts';
import { settings } from '../storage/settings.ts';
import { pageHuman } from './human.ts';

/** Long enough to follow the computer's moves by eye. */
const PAUSE_MS = 450;

export interface SittingState {
  readonly save: Save;
  readonly scene?: Scene;
  /** Present while a person is being asked. */
  readonly prompt?: Prompt | undefined;
  /** From 0. */
  readonly round: number;
  readonly farewell?: string;
  readonly notices: readonly Notice[];
  /** Why the game cannot be played. */
  readonly failure?: string;
}

/** One saved game being played: where the session, which asks and waits, meets the screens. */
export class Sitting extends Store<SittingState> implements FrontEnd {
  readonly tellsWhileAsking: boolean = true;
  private readonly session = new Session(this);
  private readonly adviser = new Thread();
  /** A move is drawn a moment before the next is asked for, as the workers hear of it first. */
  private early: string | undefined;
  private answer: ((line: string) => void) | undefined;

  constructor(save: Save) {
    super({ save, round: 0, notices: [] });
  }

  async play(): Promise<void> {
    const { record, ...save } = this.get().save;
    const { game, options, moves: opening, roles = [] } = record;
    // The usual seating of a code game needs the solver only for hints, which a worker gives.
    const solver = save.alternate || roles.join() !== [COMPUTER, HUMAN].join();
    try {
      const paddock = await openHost(game, {
        solver,
        own: [pageHuman(this.session)],
        onCrash: (cause) => this.fail(cause),
      });
      const farewell = await this.session.play(paddock, {
        ...settings.get(),
        ...save,
        game,
        options,
        opening,
        roles,
        advise: (choice, clues, signal) =>
          this.adviser.call((jobs) => jobs.advise(choice, clues), signal),
        save: async (...latest) => this.keep(...latest),
      });
      this.update({ farewell });
    } catch (error) {
      this.fail(messageOf(error));
    }
  }

  leave(): void {
    this.session.adjourn();
    this.adviser.end();
  }

  /** Answers the prompt as if `line` had been typed. While the computer is to move, it is dropped. */
  readonly submit = (line: string): void => {
    const { scene } = this.get();
    const next = scene?.match.next();
    if (this.answer) this.answer(line);
    else if (next?.kind === 'seat' && scene?.cast.isPerson(next.seat)) this.early = line;
  };

  amend(change: Partial<Save>): void {
    this.update({ save: { ...this.get().save, ...change } });
    writeSave(this.get().save);
  }

  async show(scene: Scene): Promise<void> {
    const { match, cast } = scene;
    const previous = this.get().scene?.match;
    this.update({ scene });
    const next = match.next();
    const isComputerNext = next.kind === 'seat' && !cast.isPerson(next.seat);
    // A reply belongs to the guess before it, and should come at once.
    const isReplyNext =
      match.setup.game instanceof CodeGame && next.kind === 'seat' && next.seat === MAKER;
    if (isComputerNext && !isReplyNext && previous === match) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  tell(notice: Notice): void {
    this.update({ notices: [notice] });
  }

  ask(prompt: Prompt, signal: AbortSignal): Promise<string | undefined> {
    return new Promise((resolve) => {
      const settle = (line?: string): void => {
        signal.removeEventListener('abort', withdraw);
        this.answer = this.early = undefined;
        this.update({ prompt: undefined, notices: [] });
        resolve(line);
      };
      const withdraw = (): void => settle();
      signal.addEventListener('abort', withdraw);
      this.answer = settle;
      this.update({ prompt });
      if (this.early !== undefined) settle(this.early);
    });
  }

  private fail(failure: string): void {
    this.leave();
    this.update({ failure });
  }

  private keep(record: GameRecord, { round, seed, assisted, isOver, finished }: Progress): void {
    const { save, round: before } = this.get();
    if (finished) {
      const name = save.isChallenge ? `${finished.name}, challenges` : finished.name;
      addResult({ ...finished, name });
    }
    this.update({ round });
    const notes = round === before ? save.notes : [];
    // A record from elsewhere may have fields that only its maker knows.
    this.amend({ record: { ...save.record, ...record }, seed, assisted, isOver, notes });
  }
}
