import { useServices, useStored, useTask } from '@paddock/client/hooks';
import { codeAnalyser } from '@paddock/code-ui';
import { meanGuesses, type GameStatistics, type Results } from '@paddock/storage';
import { useState, type ReactElement } from 'react';
import { Awaited } from '../parts/awaited.tsx';
import { Histograms } from '../parts/histograms.tsx';
import { Page } from '../parts/page.tsx';

const FIGURES: readonly [name: string, of: (results: Results) => number | string][] = [
  ['Played', ({ played }) => played],
  ['Won', ({ won }) => won],
  ['Streak', ({ streak }) => streak],
  ['Best', ({ bestStreak }) => bestStreak],
  ['Mean', ({ histogram }) => meanGuesses(histogram)?.toFixed(1) ?? '–'],
];

export default function StatisticsScreen(): ReactElement {
  const games = useStored(({ results }) => results.statistics()).value;
  const [name, setName] = useState<string>();
  const game = games?.find((each) => each.name === name) ?? games?.[0];
  return (
    <Page title="Statistics">
      {game ? (
        <>
          <select
            aria-label="Game"
            value={game.name}
            onChange={({ target }) => setName(target.value)}
          >
            {games?.map((each) => (
              <option key={each.name}>{each.name}</option>
            ))}
          </select>
          <Figures title="Unaided" results={game.unaided} />
          {game.assisted.played > 0 && <Figures title="With help" results={game.assisted} />}
          <BesideKnuth game={game} />
        </>
      ) : (
        games && (
          <p className="lede">
            Nothing yet. <a href="#/play">Finish a game</a>, and it is counted here.
          </p>
        )
      )}
    </Page>
  );
}

function Figures({
  title,
  results,
}: {
  readonly title: string;
  readonly results: Results;
}): ReactElement {
  return (
    <section className="panel">
      <h2>{title}</h2>
      <dl className="figures">
        {FIGURES.map(([name, of]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{of(results)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function BesideKnuth({ game }: { readonly game: GameStatistics }): ReactElement | null {
  const analyse = codeAnalyser(useServices().analysis);
  const { histogram } = game.unaided;
  const choice = { game: game.game, options: game.options };
  const task = useTask(histogram.length > 0 ? game.name : undefined, (asking) =>
    analyse(asking, 'knuthHistogram', choice),
  );
  if (histogram.length === 0) return null;
  const knuth = task.value;
  const rivals = knuth?.length ? [{ name: 'Knuth, over every code', histogram: knuth }] : [];
  return (
    <section className="panel">
      <h2>Guesses needed</h2>
      <Histograms series={[{ name: 'You, unaided', histogram }, ...rivals]} />
      {task.problem === undefined && (
        <Awaited task={task} waiting="Working out Knuth's">
          {() => null}
        </Awaited>
      )}
    </section>
  );
}
