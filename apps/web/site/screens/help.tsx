import { DEFAULT_GAME } from '@paddock/client';
import { useServices, useTask } from '@paddock/client/hooks';
import { codePresetsOf } from '@paddock/code-ui';
import { lazy, Suspense, type ReactElement } from 'react';
import { Page } from '../parts/page.tsx';
import { titleOf } from '../parts/title-of.ts';
import { addressOf, type Route } from '../shell/route.ts';
import { GameGuide } from './game-guide.tsx';

const CarcassonneHelp = lazy(() => import('../carcassonne/help.tsx'));

export default function HelpScreen({ query }: Route): ReactElement {
  const { plugins } = useServices();
  const game = query.get('game') ?? DEFAULT_GAME;
  const presets = useTask('presets', async () =>
    codePresetsOf((await plugins.forGame(DEFAULT_GAME)).catalog),
  ).value;
  return (
    <Page title="How to play">
      <nav className="chips" aria-label="Code games">
        {presets?.map(({ id }) => (
          <a
            key={id}
            href={addressOf('help', '', { game: id })}
            aria-current={id === game && 'page'}
          >
            {titleOf(id)}
          </a>
        ))}
      </nav>
      <GameGuide game={game} />
      <section className="panel">
        <h2>Any code game</h2>
        <p>
          Tap the symbols, or just type and press <kbd>Enter</kbd>. Typing <kbd>quit</kbd> leaves.
          Notes are yours to make; a game with a hint or an undo is counted apart.
        </p>
        <p>When the computer breaks your code, the pencil beside a row corrects a wrong reply.</p>
      </section>
      <Suspense>
        <CarcassonneHelp />
      </Suspense>
    </Page>
  );
}
