import type { CodeMove } from '@paddock/code-games';
import type { CodeDialogue } from '@paddock/ui';
import { useStore } from '@paddock/ui/use-store';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { CODE_KEYS } from '../help-pages.ts';
import { HelpScreen } from '../help-screen.tsx';
import type { ScreenProps } from '../screen.ts';
import { Pad } from './pad.ts';
import { ReviewScreen } from './review-screen.tsx';
import { Table, type Aside } from './table.tsx';

/** A code game, and the screens that may cover it for a while. Its pad outlasts them. */
export function CodeScreen({ desk, scene, dialogue }: ScreenProps<CodeDialogue>): ReactElement {
  const pad = useMemo(() => new Pad(desk, dialogue, scene.cast), [desk, dialogue, scene.cast]);
  const [aside, setAside] = useState<Aside>();
  const onBack = (): void => setAside(undefined);

  const advised = useStore(desk).notices.at(-1)?.move as CodeMove | undefined;
  useEffect(() => {
    if (advised?.kind === 'guess') pad.propose(advised.code);
  }, [advised, pad]);

  if (aside === 'help') return <HelpScreen first={CODE_KEYS} onBack={onBack} />;
  if (aside === 'review') return <ReviewScreen {...{ scene, dialogue, onBack }} />;
  return <Table onAside={setAside} {...{ desk, scene, dialogue, pad }} />;
}
