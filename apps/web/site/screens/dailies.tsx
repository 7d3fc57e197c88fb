import { useDailies } from '@paddock/client/hooks';
import { addressOf, titleOf } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { FAMILIES } from '../families.ts';

const FEATURED = new Map(
  FAMILIES.flatMap(({ featuredDailies = {} }) => Object.entries(featuredDailies)),
);

/** Today's puzzle of every game. */
export function Dailies({ games }: { readonly games: readonly string[] }): ReactElement {
  const { today, isDone, describe } = useDailies();
  const date = new Date(`${today}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' });
  return (
    <section className="dailies">
      <div className="spread">
        <h2>Today</h2>
        <time dateTime={today}>{date}</time>
      </div>
      <div className="leads">
        {[...FEATURED].map(([game, name]) => (
          <a key={game} className="card" href={addressOf('daily', game)}>
            <b>{name}</b>{' '}
            <small>
              {isDone(game) ? 'Done for today' : 'Today'}: {describe(game)}
            </small>
          </a>
        ))}
      </div>
      <nav className="chips" aria-label="The other dailies">
        {games
          .filter((game) => !FEATURED.has(game))
          .map((game) => (
            <a
              key={game}
              href={addressOf('daily', game)}
              aria-label={`Today's ${game}: ${describe(game)}`}
            >
              {isDone(game) && '✓ '}
              {titleOf(game)}
            </a>
          ))}
      </nav>
    </section>
  );
}
