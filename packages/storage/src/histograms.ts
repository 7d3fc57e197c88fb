/** Nothing for an empty histogram. */
export function meanGuesses(histogram: readonly number[]): number | undefined {
  const total = sum(histogram.map((wins, earlier) => wins * (earlier + 1)));
  return total === 0 ? undefined : total / sum(histogram);
}

export interface HistogramRow {
  /** `4`, or `10+` for a last row that gathers the rest. */
  readonly label: string;
  /** For each histogram, its wins in this row and their share of all its wins. */
  readonly bars: readonly { readonly wins: number; readonly share: number }[];
}

/** Sets histograms side by side, in at most `most` rows. */
export function compareHistograms(
  histograms: readonly (readonly number[])[],
  most: number,
): HistogramRow[] {
  const longest = Math.max(...histograms.map(({ length }) => length));
  return Array.from({ length: Math.min(longest, most) }, (_, row) => {
    const gathers = row === most - 1 && longest > most;
    return {
      label: `${row + 1}${gathers ? '+' : ''}`,
      bars: histograms.map((histogram) => {
        const wins = sum(histogram.slice(row, gathers ? undefined : row + 1));
        return { wins, share: wins && wins / sum(histogram) };
      }),
    };
  });
}

/** `42%`, and `<1%` for a share that would otherwise look like none. */
export function percent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, each) => total + each, 0);
}
