import type { WallClock } from '@paddock/storage';

const TICK_MS = 1000;
/** A gap this long between ticks is no busy moment. */
const ASLEEP_MS = 5000;

/** Knows since when the process has run without a break, such as a laptop's sleep. No one could move in one. */
export class Wakefulness {
  private awakeAt: number;
  private seenAt: number;
  private cancelTick: (() => void) | undefined;

  constructor(private readonly clock: WallClock) {
    this.awakeAt = this.seenAt = clock.now().getTime();
    this.tick();
  }

  /** In milliseconds since 1970. */
  readonly since = (): number => {
    const now = this.clock.now().getTime();
    if (now - this.seenAt > ASLEEP_MS) this.awakeAt = now;
    this.seenAt = now;
    return this.awakeAt;
  };

  close(): void {
    this.cancelTick?.();
  }

  private tick(): void {
    this.since();
    this.cancelTick = this.clock.alarm(TICK_MS, () => this.tick());
  }
}
