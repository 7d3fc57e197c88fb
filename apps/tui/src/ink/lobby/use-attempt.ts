import { messageOf } from '@paddock/engine';
import { useSurroundings } from '../surroundings.ts';

/** Runs what a key has asked for. If that fails, the screen stays and says why. */
export function useAttempt(): (work: () => Promise<void>) => void {
  const { desk } = useSurroundings();
  return (work) => {
    desk.update({ notices: [] });
    work().catch((error: unknown) => desk.tell({ tone: 'problem', text: messageOf(error) }));
  };
}
