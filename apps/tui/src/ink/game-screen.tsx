import type { PlayStore } from '@paddock/client';
import { useOwnStore, useStore } from '@paddock/client/hooks';
import { createElement, useEffect, type ReactElement } from 'react';
import { wantsAscii } from '../ascii.ts';
import { useApp } from './app-context.ts';
import { boardOf } from './boards.ts';
import { EMPTY_ENTRY } from './entry.ts';

/** The screen for the family of the game being played. */
export function GameScreen({ play }: { readonly play: PlayStore }): ReactElement | null {
  const { messages, settings } = useApp();
  const { scene, presenter } = useStore(play);
  const [, line] = useOwnStore({ entry: EMPTY_ENTRY });
  const shared =
    scene?.daily && scene.outcome ? presenter?.share?.(wantsAscii(settings.get())) : undefined;
  useEffect(() => {
    if (shared) messages.update({ shared });
  }, [messages, shared]);
  return scene && presenter
    ? createElement(boardOf(scene).Screen, { play, scene, presenter, line })
    : null;
}
