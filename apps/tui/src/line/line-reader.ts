import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';

/** Reads standard input a line at a time, with editing where it is a terminal. */
export class LineReader {
  private readonly isTerminal: boolean = process.stdin.isTTY ?? false;
  private readonly readline: Interface;
  private readonly lines: AsyncIterator<string>;
  /** Outlives a withdrawn question, so that the line it was waiting for goes to the next one. */
  private awaited: Promise<IteratorResult<string>> | undefined;
  private isClosed = false;
  private isMuted = true;

  constructor(onInterrupt: () => void) {
    const echo = new Writable({
      write: (chunk: Buffer, _, done) => {
        if (!this.isMuted && process.stdout.isTTY) process.stdout.write(chunk);
        done();
      },
    });
    this.readline = createInterface({
      input: process.stdin,
      output: Object.assign(echo, { columns: process.stdout.columns }),
      // In this mode readline does the echoing, and so can leave it out.
      terminal: this.isTerminal,
      // The up arrow must not bring back another player's secret.
      historySize: 0,
      crlfDelay: Infinity,
    });
    this.readline.on('SIGINT', onInterrupt).on('close', () => (this.isClosed = true));
    this.lines = this.readline[Symbol.asyncIterator]();
  }

  async read(prompt: string, isHidden: boolean, signal: AbortSignal): Promise<string | undefined> {
    const isEchoed = this.isTerminal && process.stdout.isTTY && !isHidden && !this.isClosed;
    let hasEndedLine = false;
    const noteLine = (): void => void (hasEndedLine = isEchoed);
    this.readline.once('line', noteLine);
    this.isMuted = !isEchoed;
    if (isEchoed) {
      this.readline.setPrompt(prompt);
      this.readline.prompt(true);
    } else process.stdout.write(prompt);

    const line = await this.nextLine(signal);
    this.isMuted = true;
    this.readline.off('line', noteLine);
    if (!hasEndedLine) process.stdout.write('\n');
    return line;
  }

  close(): void {
    this.readline.close();
    // An open pipe would keep the process alive.
    process.stdin.destroy();
  }

  private async nextLine(signal: AbortSignal): Promise<string | undefined> {
    this.awaited ??= this.lines.next().catch(() => ({ done: true, value: undefined }));
    const finished = new AbortController();
    const withdrawn = new Promise<undefined>((resolve) => {
      signal.addEventListener('abort', () => resolve(undefined), { signal: finished.signal });
    });
    const result = await Promise.race([this.awaited, withdrawn]);
    finished.abort();
    if (!result || result.done) return undefined;
    this.awaited = undefined;
    return result.value;
  }
}
