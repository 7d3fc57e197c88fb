import { choiceOf } from '@paddock/engine';
import type { Split } from '@paddock/ui/reasoning';
import { useCallback } from 'react';
import { useTask } from '../parts/use-task.ts';
import { useThread } from '../parts/use-thread.ts';
import type { StageProps } from './stage.tsx';

/** The codes that are left, and how a pending guess splits them; `null` if they are too many. */
export function useSplit(
  { scene, dialogue, view }: StageProps,
  isWanted: boolean,
): Split | null | undefined {
  const thread = useThread();
  const { setup } = scene.match;
  const { game } = dialogue;
  const count = useCallback(async () => {
    if (!isWanted) return undefined;
    const guess = view.pending ? game.space.fromSymbols(view.pending) : undefined;
    return thread.call((jobs) => jobs.split(choiceOf(setup), game.clues(view), guess));
  }, [thread, setup, game, view, isWanted]);
  return useTask(count).value;
}
