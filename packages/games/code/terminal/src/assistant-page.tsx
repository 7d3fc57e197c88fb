import { codeGameFields } from '@paddock/code-presenter';
import type { Setup } from '@paddock/engine';
import { GameForm, useApp } from '@paddock/terminal-kit';
import { useState, type ReactElement } from 'react';
import { AssistantScreen } from './assistant-screen.tsx';

/** Asks which game is being played elsewhere, and then advises on it. */
export function AssistantPage({ onBack }: { readonly onBack: () => void }): ReactElement {
  const { host } = useApp();
  const [setup, setSetup] = useState<Setup>();
  if (setup) return <AssistantScreen setup={setup} onBack={onBack} />;
  return (
    <GameForm
      title="assistant: which game?"
      fieldsOf={codeGameFields}
      onSubmit={async (draft) => setSetup(await host.setUp(draft))}
      onBack={onBack}
    />
  );
}
