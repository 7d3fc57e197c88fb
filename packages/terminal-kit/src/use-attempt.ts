import { messageOf } from '@paddock/engine';
import { useApp } from './app-context.ts';

/** Runs what a key has asked for. If that fails, the screen stays and says why. */
export function useAttempt(): (work: () => Promise<void>) => void {
  const { messages } = useApp();
  return (work) => {
    messages.update({ notices: [] });
    work().catch((error: unknown) =>
      messages.update({ notices: [{ tone: 'problem', text: messageOf(error) }] }),
    );
  };
}
