import type { Setup } from '@paddock/engine';
import type { Save } from '@paddock/storage';
import { useState, type ReactElement } from 'react';
import { fieldsOf, Store } from '@paddock/client';
import { codePresetsOf, puzzleFieldsOf } from '@paddock/code-ui';
import type { GameStart } from '../../game-runner.ts';
import { useApp } from '../app-context.ts';
import { AssistantScreen } from '../code/assistant-screen.tsx';
import { gamePage } from '../code/game-page.ts';
import { helpPages } from '../help-pages.ts';
import { HelpScreen } from '../help-screen.tsx';
import { ReplayScreen } from '../replay-screen.tsx';
import { GameForm } from './game-form.tsx';
import { HISTORY_START, HistoryScreen } from './history-screen.tsx';
import { HomeScreen, type Page } from './home-screen.tsx';
import { SettingsScreen } from './settings-screen.tsx';
import { StatisticsScreen } from './statistics-screen.tsx';

interface Place {
  readonly page?: Page;
  /** The page that was open last, where the home screen's pointer returns. */
  readonly from?: Page | undefined;
  readonly assisting?: Setup;
  readonly replaying?: Save;
}

/** Everything between games: the home screen, and the screens that it leads to. */
export function Lobby({ onPlay }: { readonly onPlay: (start: GameStart) => void }): ReactElement {
  const { host, lobby } = useApp();
  const [{ page, from, assisting, replaying }, go] = useState<Place>({});
  const [history] = useState(() => new Store(HISTORY_START));
  const onBack = (): void => go({ from: page });

  if (assisting) return <AssistantScreen setup={assisting} onBack={onBack} />;
  if (replaying) return <ReplayScreen save={replaying} onBack={() => go({ page: 'history' })} />;
  switch (page) {
    case undefined:
      return <HomeScreen onOpen={(opened) => go({ page: opened })} {...{ from, onPlay }} />;
    case 'new':
      return (
        <GameForm
          title="new game"
          fieldsOf={fieldsOf}
          onSubmit={async (draft) => onPlay({ save: await lobby.newGame(draft) })}
          onBack={onBack}
        />
      );
    case 'assistant':
      return (
        <GameForm
          title="assistant: which game?"
          fieldsOf={puzzleFieldsOf}
          onSubmit={async (draft) => go({ page, assisting: await host.setUp(draft) })}
          onBack={onBack}
        />
      );
    case 'history':
      return (
        <HistoryScreen
          place={history}
          onReplay={(save) => go({ replaying: save })}
          {...{ onPlay, onBack }}
        />
      );
    case 'statistics':
      return <StatisticsScreen onBack={onBack} />;
    case 'settings':
      return <SettingsScreen onBack={onBack} />;
    case 'help':
      return (
        <HelpScreen
          pages={[
            ...helpPages(host),
            ...codePresetsOf(host.catalog).map(({ id }) =>
              gamePage(id, () => host.setUp({ game: id })),
            ),
          ]}
          onBack={onBack}
        />
      );
  }
}
