/** An Elo difference with its 95% interval. Each is infinite where one side might never lose. */
export interface Rating {
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

/**
 * Two entrants' results against each other. The pairings of a deal share their luck, so it is the
 * deals that are the independent samples.
 */
export class HeadToHead {
  private pairings = 0;
  private points = 0;
  private dealPoints = 0;
  /** The sum over the finished deals of the square of each one's share of the points. */
  private squares = 0;

  constructor(private readonly pairingsPerDeal: number) {}

  /** @param points 1 for a win, ½ for a draw, 0 for a loss */
  add(points: number): void {
    this.points += points;
    this.dealPoints += points;
    if (++this.pairings % this.pairingsPerDeal !== 0) return;
    this.squares += (this.dealPoints / this.pairingsPerDeal) ** 2;
    this.dealPoints = 0;
  }

  /**
   * The rating over the finished deals. As in the Agresti-Coull interval, about two won and two
   * lost deals are added to the sample, or a short run of equal results would give an interval of
   * no width.
   */
  rating(): Rating {
    const deals = Math.floor(this.pairings / this.pairingsPerDeal);
    if (deals === 0) return { difference: 0, low: -Infinity, high: Infinity };
    const shares = (this.points - this.dealPoints) / this.pairingsPerDeal;
    const size = deals + Z ** 2;
    const mean = (shares + Z ** 2 / 2) / size;
    const variance = (this.squares + Z ** 2 / 2) / size - mean ** 2;
    const margin = Z * Math.sqrt(variance / size);
    return { difference: elo(shares / deals), low: elo(mean - margin), high: elo(mean + margin) };
  }
}

/** The difference at which one side expects this share of the points. */
function elo(share: number): number {
  const within = Math.min(1, Math.max(0, share));
  return 400 * Math.log10(within / (1 - within));
}
