import type { Clock } from '@paddock/engine';

/** Keeps a scene on the screen for long enough to be followed. The room does not wait for it. */
export class Pacer {
  private pause: Promise<void> | undefined;
  private endPause: (() => void) | undefined;
  private isHurried = false;

  constructor(private readonly clock: Clock) {}

  /** Done once the latest pause is over. */
  get ready(): Promise<void> | undefined {
    return this.pause;
  }

  hold(ms: number): void {
    if (this.isHurried || ms === 0) return;
    this.pause = new Promise((resolve) => {
      const cancel = this.clock.alarm(ms, resolve);
      this.endPause = () => {
        cancel();
        resolve();
      };
    });
  }

  /** Ends this pause, and makes no more. */
  hurry(): void {
    this.isHurried = true;
    this.endPause?.();
  }
}
