import { CarcassonneDialogue, CodeDialogue, TextDialogue } from '@paddock/ui';
import { useStore } from '@paddock/ui/use-store';
import type { ReactElement } from 'react';
import { CarcassonneScreen } from './carcassonne/carcassonne-screen.tsx';
import { CodeScreen } from './code/code-screen.tsx';
import type { Desk } from './desk.ts';
import { TextScreen } from './text-screen.tsx';

/** The screen for the family of the game being played. */
export function GameScreen({ desk }: { readonly desk: Desk }): ReactElement | null {
  const { scene } = useStore(desk);
  if (!scene) return null;
  const { dialogue } = scene;
  if (dialogue instanceof CodeDialogue) return <CodeScreen {...{ desk, scene, dialogue }} />;
  if (dialogue instanceof CarcassonneDialogue)
    return <CarcassonneScreen {...{ desk, scene, dialogue }} />;
  return dialogue instanceof TextDialogue ? <TextScreen {...{ desk, scene, dialogue }} /> : null;
}
