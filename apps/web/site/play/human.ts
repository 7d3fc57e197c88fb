import type { Plugin } from '@paddock/engine';
import type { Session } from '@paddock/ui';

export const HUMAN = 'human';

/** The `human` role of the page: a seat whose moves come from its session. A form has none yet. */
export function humanPlugin(session?: Session): Plugin {
  return {
    name: 'web',
    apiVersion: 1,
    roles: [
      {
        id: HUMAN,
        description: 'A person at this screen',
        interactive: true,
        create: ({ seat }) => ({ move: (_, question) => session?.askForMove(seat, question) }),
      },
    ],
  };
}
