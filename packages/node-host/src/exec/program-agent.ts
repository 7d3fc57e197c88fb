import { setTimeout as sleep } from 'node:timers/promises';
import { Foul, quote } from '@paddock/engine';
import type { Agent, Game, Outcome, Result } from '@paddock/engine';
import type { Program } from './program.ts';
import { endMessage, readMove, readReady, turnMessage } from './protocol.ts';

/** How long to wait after a bad line, to see whether it is the start of a flood of output. */
const SECOND_LOOK_MS = 50;

/**
 * Speaks the protocol to an `exec:` program. A breach is a `Foul` whose first words name its kind.
 */
export class ProgramAgent implements Agent {
  private handshake: Promise<void> | undefined;
  private isReady = false;

  constructor(
    private readonly program: Program,
    private readonly game: Game,
    private readonly start: object,
  ) {}

  /**
   * The first `observe` does the handshake, so start-up has its own deadline, apart from the first
   * move's.
   */
  observe(): Promise<void> {
    return (this.handshake ??= this.sendStart());
  }

  async move(view: unknown): Promise<unknown> {
    const text = await this.ask(turnMessage(this.game, view), readMove);
    const move = this.game.parse(text);
    if (move.ok) return move.value;
    throw new Foul(`illegal move: ${quote(text)}. ${move.reason}`);
  }

  async whyLate(): Promise<string | undefined> {
    const { program } = this;
    // Once it is ready, a program that is not reading may just be thinking.
    const isNotReading = program.hasBacklog || (!this.isReady && !(await program.isReading()));
    await program.kill();
    return isNotReading ? 'unread input: it did not read what it was sent in time' : undefined;
  }

  async finish(outcome: Outcome): Promise<void> {
    await this.program.leave(JSON.stringify(endMessage(outcome)));
  }

  close(): Promise<void> {
    return this.program.kill();
  }

  private async sendStart(): Promise<void> {
    await this.ask(this.start, readReady);
    this.isReady = true;
  }

  private async ask<T>(message: object, read: (line: string) => Result<T>): Promise<T> {
    const answer = read(await this.program.ask(JSON.stringify(message)));
    if (answer.ok) return answer.value;
    await sleep(SECOND_LOOK_MS);
    await this.program.kill();
    throw this.program.flood ?? new Foul(`nonsense: ${answer.reason}`);
  }
}
