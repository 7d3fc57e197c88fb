import { digits } from '@paddock/engine';
import { compareHistograms } from '@paddock/storage';
import type { ReactElement } from 'react';
import { Bar } from './bar.tsx';

const MOST_ROWS = 12;

interface Props {
  readonly series: readonly { readonly name: string; readonly histogram: readonly number[] }[];
}

/** How many codes took each number of guesses. Bars show shares, so unlike totals compare. */
export function Histograms({ series }: Props): ReactElement {
  const rows = compareHistograms(
    series.map(({ histogram }) => histogram),
    MOST_ROWS,
  );
  const most = Math.max(...rows.flatMap(({ bars }) => bars.map(({ share }) => share)));
  return (
    <table className="chart">
      <thead>
        <tr>
          <th className="narrow">Guesses</th>
          {series.map(({ name }) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, bars }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {bars.map(({ wins, share }, place) => (
              <td key={series[place]!.name}>
                <Bar length={share / most} isRival={place > 0}>
                  {digits(wins)}
                </Bar>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
