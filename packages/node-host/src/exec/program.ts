import { setTimeout as sleep } from 'node:timers/promises';
import { Foul } from '@paddock/engine';
import PQueue from 'p-queue';
import { ProcessGroup } from './process-group.ts';

/** The most output that may wait unread. An answer needs a few dozen characters. */
const MOST_UNREAD_CHARACTERS = 4096;
/** How much of the end of standard error is kept, as it may explain a crash. */
const KEPT_CHARACTERS = 200;
/** More than any system's pipe holds. */
const PROBE_BYTES = 2 ** 20;
const PROBE_MS = 250;
const LEAVING_MS = 500;

/** A running program that answers a line with a line. Whatever it does, it costs bounded memory. */
export class Program {
  flood: Foul | undefined;
  private readonly group: ProcessGroup;
  private crash: Foul | undefined;
  private output = '';
  private errorOutput = '';
  private readonly questions = new PQueue({ concurrency: 1 });
  private onChange = (): void => {};

  constructor(file: string, args: readonly string[]) {
    this.group = new ProcessGroup(file, args);
    const { stdin, stdout, stderr } = this.group.leader;
    // Ignore write errors: they mean that the program has ended, and its exit is the better reason.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text: string) => this.readOutput(text));
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errorOutput = (this.errorOutput + text).slice(-KEPT_CHARACTERS);
    });
    void this.group.ended.then((how) => this.recordCrash(how));
  }

  /** Whether something sent to it is still waiting for room in the pipe, or found the pipe closed. */
  get hasBacklog(): boolean {
    const { stdin } = this.group.leader;
    return stdin.writableLength > 0 || stdin.errored !== null;
  }

  /** Questions go one at a time, so a late answer to one never passes for the next one's. */
  ask(line: string): Promise<string> {
    return this.questions.add(async () => {
      await this.send(`${line}\n`);
      return this.nextLine();
    });
  }

  /**
   * Sends more than a pipe can hold. If all of it is accepted, the program is reading its input.
   */
  isReading(): Promise<boolean> {
    return within(PROBE_MS, this.send(' '.repeat(PROBE_BYTES))).then(() => !this.hasBacklog);
  }

  /** Sends a last line, and gives it a moment to end by itself. */
  async leave(line: string): Promise<void> {
    this.group.leader.stdin.end(`${line}\n`);
    await within(LEAVING_MS, this.group.ended);
  }

  async kill(): Promise<void> {
    this.group.kill();
    await this.group.ended;
  }

  private send(text: string): Promise<void> {
    return new Promise((resolve) => this.group.leader.stdin.write(text, () => resolve()));
  }

  private async nextLine(): Promise<string> {
    for (;;) {
      if (this.flood) throw this.flood;
      const end = this.output.indexOf('\n');
      if (end >= 0) {
        const line = this.output.slice(0, end).trim();
        this.output = this.output.slice(end + 1);
        return line;
      }
      if (this.crash) throw this.crash;
      await new Promise<void>((resolve) => (this.onChange = resolve));
    }
  }

  private readOutput(text: string): void {
    if (this.flood) return;
    this.output += text;
    if (this.output.length > MOST_UNREAD_CHARACTERS) {
      this.flood = new Foul(`flood: it wrote over ${MOST_UNREAD_CHARACTERS} characters at once`);
      this.group.kill();
    }
    this.onChange();
  }

  private recordCrash(how: string): void {
    const lastLine = this.errorOutput.trim().split('\n').at(-1);
    this.crash = new Foul(`crash: it ${how}${lastLine ? `, saying: ${lastLine}` : ''}`);
    this.onChange();
  }
}

async function within(ms: number, event: Promise<unknown>): Promise<void> {
  await Promise.race([event, sleep(ms, undefined, { ref: false })]);
}
