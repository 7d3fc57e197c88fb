/**
 * A limit on a search. It counts steps rather than time, so that every machine comes to the same
 * verdict on the same record. A step is some tens of nanoseconds.
 */
export class Budget {
  used: number = 0;

  constructor(private most: number) {}

  /** Once this is true, a search that found nothing has proved nothing. */
  get isSpent(): boolean {
    return this.used > this.most;
  }

  /** Changes the limit, for a search that turns out to be worth more or less than was thought. */
  limitTo(most: number): void {
    this.most = most;
  }

  /** Spends steps, and returns whether the budget covered them. */
  spend(steps: number): boolean {
    this.used += steps;
    return !this.isSpent;
  }
}
