import { localDate } from '@paddock/ui/daily';
import { asOf, meanGuesses, type GameStatistics, type Results } from '@paddock/ui/statistics';
import { useCallback, useState, type ReactElement } from 'react';
import type { Thread } from '../host/thread.ts';
import { Histograms } from '../parts/histograms.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { useThread } from '../parts/use-thread.ts';
import { readStatistics } from '../storage/results.ts';

const FIGURES: readonly [name: string, of: (results: Results) => number | string][] = [
  ['Played', ({ played }) => played],
  ['Won', ({ won }) => won],
  ['Streak', ({ streak }) => streak],
  ['Best', ({ bestStreak }) => bestStreak],
  ['Mean', ({ histogram }) => meanGuesses(histogram)?.toFixed(1) ?? '–'],
];

export default function StatisticsScreen(): ReactElement {
  const [games] = useState(() => readStatistics().games.map((game) => asOf(game, localDate())));
  const [name, setName] = useState(games[0]?.name);
  const thread = useThread();
  const game = games.find((each) => each.name === name);
  return (
    <Page title="Statistics">
      {game ? (
        <>
          <select aria-label="Game" value={name} onChange={({ target }) => setName(target.value)}>
            {games.map((each) => (
              <option key={each.name}>{each.name}</option>
            ))}
          </select>
          <Figures title="Unaided" results={game.unaided} />
          {game.assisted.played > 0 && (
            <Figures title="With hints or undo" results={game.assisted} />
          )}
          <BesideKnuth game={game} thread={thread} />
        </>
      ) : (
        <p className="lede">
          Nothing yet. <a href="#/play">Finish a game</a>, and it is counted here.
        </p>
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

function BesideKnuth({
  game,
  thread,
}: {
  readonly game: GameStatistics;
  readonly thread: Thread;
}): ReactElement | null {
  const { histogram } = game.unaided;
  const knuth = useTask(
    useCallback(
      async (signal) =>
        game.unaided.histogram.length > 0
          ? thread.call((jobs) => jobs.rate(game, 'knuth'), signal)
          : undefined,
      [thread, game],
    ),
  );
  if (histogram.length === 0) return null;
  const rivals = knuth.value
    ? [{ name: 'Knuth, over every code', histogram: knuth.value.histogram }]
    : [];
  return (
    <section className="panel">
      <h2>Guesses needed</h2>
      <Histograms series={[{ name: 'You, unaided', histogram }, ...rivals]} />
    </section>
  );
}
