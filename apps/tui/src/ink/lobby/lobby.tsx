import type { Setup } from '@paddock/engine';
import type { ShelvedGame } from '@paddock/node-host';
import type { Plan } from '@paddock/ui';
import { useState, type ReactElement } from 'react';
import { planFromDraft } from '../../plan.ts';
import { AssistantScreen } from '../code/assistant-screen.tsx';
import { HelpScreen } from '../help-screen.tsx';
import { ReplayScreen } from '../replay-screen.tsx';
import { useSurroundings } from '../surroundings.ts';
import { GameForm } from './game-form.tsx';
import { HomeScreen, type Door } from './home-screen.tsx';
import { SavesScreen } from './saves-screen.tsx';
import { SettingsScreen } from './settings-screen.tsx';
import { StatisticsScreen } from './statistics-screen.tsx';

interface Props {
  /** Rejects if the game cannot be played as planned. */
  readonly onPlay: (plan: Plan) => Promise<void>;
}

interface Place {
  readonly door?: Door;
  /** The door that was used last, where the home screen's pointer returns. */
  readonly from?: Door | undefined;
  readonly assisting?: Setup;
  readonly replaying?: ShelvedGame;
}

/** Everything between games: the home screen, and the screens that it leads to. */
export function Lobby({ onPlay }: Props): ReactElement {
  const services = useSurroundings();
  const [{ door, from, assisting, replaying }, go] = useState<Place>({});
  const onBack = (): void => go({ from: door });

  if (assisting) return <AssistantScreen setup={assisting} onBack={onBack} />;
  if (replaying)
    return <ReplayScreen record={replaying.record} onBack={() => go({ door: 'saves' })} />;
  switch (door) {
    case undefined:
      return <HomeScreen onOpen={(opened) => go({ door: opened })} {...{ from, onPlay }} />;
    case 'new':
      return (
        <GameForm onSubmit={(draft) => onPlay(planFromDraft(services, draft))} onBack={onBack} />
      );
    case 'assistant':
      return (
        <GameForm
          isForAssistant
          onSubmit={async (draft) => go({ door, assisting: await services.host.setUp(draft) })}
          onBack={onBack}
        />
      );
    case 'saves':
      return <SavesScreen onReplay={(game) => go({ replaying: game })} {...{ onPlay, onBack }} />;
    case 'statistics':
      return <StatisticsScreen onBack={onBack} />;
    case 'settings':
      return <SettingsScreen onBack={onBack} />;
    case 'help':
      return <HelpScreen onBack={onBack} />;
  }
}
