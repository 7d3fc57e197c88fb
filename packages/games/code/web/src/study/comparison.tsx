import { useServices, useTask } from '@paddock/client/hooks';
import { codeAnalyser, type Rating } from '@paddock/code-presenter';
import { STRATEGIES } from '@paddock/code-solver';
import type { GameChoice } from '@paddock/engine';
import { Awaited, Histograms } from '@paddock/web-kit';
import { useState, type ReactElement } from 'react';

const QUICK = STRATEGIES.filter(({ search }) => !search).map(({ id }) => id);

type Rated = Rating & { readonly name: string };

/** The quick strategies and the one being walked, each played against every secret. */
export function Comparison({
  choice,
  strategy,
}: {
  readonly choice: GameChoice;
  readonly strategy: string;
}): ReactElement {
  const analyse = codeAnalyser(useServices().analysis);
  const [rival, setRival] = useState('entropy');
  const ratings = useTask(JSON.stringify([choice, strategy]), async ({ signal, onProgress }) => {
    const names = [...new Set([strategy, ...QUICK])];
    const rated: Rated[] = [];
    for (const name of names) {
      rated.push({ ...(await analyse({ signal }, 'rate', choice, name)), name });
      onProgress(rated.length / names.length);
    }
    return rated;
  });
  const draw = (all: readonly Rated[]): ReactElement => {
    const [own, ...others] = all as [Rated, Rated, ...Rated[]];
    const against = others.find(({ name }) => name === rival) ?? others[0];
    return (
      <>
        <table>
          <thead>
            <tr>
              <th>Strategy</th>
              <th>Opening</th>
              <th>Mean</th>
              <th>Worst</th>
            </tr>
          </thead>
          <tbody>
            {all
              .toSorted((a, b) => a.total - b.total)
              .map(({ name, opening, total, secrets, worst, proven }) => (
                <tr key={name}>
                  <th scope="row">
                    {name} {proven && <b className="tag">proven</b>}
                  </th>
                  <td>
                    <code>{opening}</code>
                  </td>
                  <td>{(total / secrets).toFixed(3)}</td>
                  <td>{worst}</td>
                </tr>
              ))}
          </tbody>
        </table>
        <label className="field">
          Set {own.name} beside
          <select value={against.name} onChange={({ target }) => setRival(target.value)}>
            {others.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <Histograms series={[own, against]} />
      </>
    );
  };
  return (
    <section className="panel">
      <h2>Against every secret</h2>
      <Awaited task={ratings} waiting="Playing them all">
        {draw}
      </Awaited>
    </section>
  );
}
