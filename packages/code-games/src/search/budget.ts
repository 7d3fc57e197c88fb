/**
 * A limit on a search. It counts steps rather than time, so that every machine comes to the same
 * verdict on the same record. A step is some tens of nanoseconds.
 */
export class Budget {
  constructor(private left: number) {}

  /** Once this is true, a search that found nothing has proved nothing. */
  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Whether there was enough. */
  spend(steps: number): boolean {
    this.left -= steps;
    return !this.isSpent;
  }
}
