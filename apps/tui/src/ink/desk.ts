import {
  EMPTY_ENTRY,
  type Entry,
  type FrontEnd,
  type Notice,
  type Prompt,
  type Scene,
} from '@paddock/ui';
import { Store } from '@paddock/ui/store';

export interface DeskState {
  readonly scene?: Scene | undefined;
  /** Present while a person is being asked. */
  readonly prompt?: Prompt | undefined;
  readonly notices: readonly Notice[];
  readonly entry: Entry;
  /** A result that has been shared, to be left in the scrollback. */
  readonly keepsake?: string | undefined;
}

/** Where the session, which asks and waits, meets the screens, which draw and report keys. */
export class Desk extends Store<DeskState> implements FrontEnd {
  /** Lines entered before they were asked for: pasted, or typed while the computer moved. */
  private readonly typedAhead: string[] = [];
  private answer: ((line: string | undefined) => void) | undefined;

  constructor() {
    super({ notices: [], entry: EMPTY_ENTRY });
  }

  show(scene: Scene): void {
    const isNewMatch = this.get().scene?.match !== scene.match;
    this.update(isNewMatch ? { scene, notices: this.problems() } : { scene });
  }

  tell(notice: Notice): void {
    const kept = this.get().notices.filter(({ isPassing }) => !isPassing);
    this.update({ notices: [...kept, notice] });
  }

  async ask(prompt: Prompt, signal: AbortSignal): Promise<string | undefined> {
    const line = this.typedAhead.shift() ?? (await this.nextLine(prompt, signal));
    // The result stays up for as long as the question is whether to play again.
    const notices = prompt.seat === undefined ? this.get().notices : [];
    this.update({ prompt: undefined, notices });
    return line;
  }

  /** Forgets the game, and whatever was typed for it. */
  clear(): void {
    this.typedAhead.length = 0;
    const notices = this.get().scene ? [] : this.get().notices;
    this.update({ scene: undefined, prompt: undefined, notices, entry: EMPTY_ENTRY });
  }

  /** Whether a person has been asked for a move, and has yet to answer. */
  awaitsMove(): boolean {
    return this.answer !== undefined && this.get().prompt?.seat !== undefined;
  }

  /** Answers the prompt as if `line` had been typed. */
  submit(line: string): void {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.typedAhead.push(line);
  }

  /** Unlike a typed line, a key that is pressed out of turn is not kept for the next question. */
  command(line: string): void {
    if (this.awaitsMove()) this.submit(line);
  }

  private nextLine(prompt: Prompt, signal: AbortSignal): Promise<string | undefined> {
    this.update({ prompt });
    return new Promise((resolve) => {
      const withdraw = (): void => {
        this.answer = undefined;
        resolve(undefined);
      };
      signal.addEventListener('abort', withdraw, { once: true });
      this.answer = (line) => {
        signal.removeEventListener('abort', withdraw);
        resolve(line);
      };
    });
  }

  private problems(): Notice[] {
    return this.get().notices.filter(({ tone }) => tone === 'problem');
  }
}
