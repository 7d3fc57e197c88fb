import type { Plugin } from '@paddock/engine';
import type { Session } from '@paddock/ui';

export const HUMAN = { id: 'human', description: 'A person at this terminal' } as const;

/** The `human` role of one front end: a seat whose moves come from that front end's latest session. */
export function humanPlugin(name: string, session: () => Session): Plugin {
  return {
    name,
    apiVersion: 1,
    roles: [
      {
        ...HUMAN,
        interactive: true,
        create: ({ seat }) => ({ move: (_, question) => session().askForMove(seat, question) }),
      },
    ],
  };
}
