import { count } from '@paddock/engine';

/** Work that is over sooner than this shows nothing. */
const QUIET_MS = 700;
const REDRAW_MS = 200;
const BAR = 20;
const CLEAR_LINE = '\r\u001B[K';

/** One line of progress on standard error, where that is a terminal. It must be closed. */
export class Meter {
  private readonly began = performance.now();
  private readonly ticker: NodeJS.Timeout | undefined;
  private drawnAt = this.began + QUIET_MS;
  private isShown = false;
  private done: number | undefined;
  private note = '';

  constructor() {
    if (process.stderr.isTTY) this.ticker = setInterval(() => this.draw(), REDRAW_MS).unref();
  }

  /** @param done from 0 to 1, if that can be told */
  update(done: number | undefined, note: string = ''): void {
    [this.done, this.note] = [done, note];
    // Draw now too, as the timer cannot fire while this thread is busy.
    if (this.ticker) this.draw();
  }

  /** Takes the line away until its next redraw, so that other output can come. */
  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }

  close(): void {
    clearInterval(this.ticker);
    this.clear();
  }

  private draw(): void {
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_MS / 2) return;
    this.drawnAt = now;
    const seconds = (now - this.began) / 1000;
    const done = this.done === undefined ? undefined : Math.min(1, this.done);
    const filled = Math.round((done ?? 0) * BAR);
    const parts = [
      done !== undefined && `[${'#'.repeat(filled).padEnd(BAR, '.')}] ${Math.floor(100 * done)}%`,
      `${Math.floor(seconds)} s`,
      done && `about ${duration((seconds * (1 - done)) / done)} left`,
      this.note,
    ];
    const line = parts.filter(Boolean).join('  ');
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.isShown = true;
  }
}

/** `40 seconds`, `3 minutes`, `2 hours`. */
export function duration(seconds: number): string {
  if (seconds < 90) return count(Math.ceil(seconds), 'second');
  return seconds < 5400
    ? count(Math.round(seconds / 60), 'minute')
    : count(Math.round(seconds / 3600), 'hour');
}
