import type { Plugin } from '@paddock/engine';
import type { Session } from './session.ts';

export const HUMAN = 'human';

/** The `human` role of one front end: a seat whose moves come from its latest session, if it has one. */
export function humanPlugin(
  name: string,
  description: string,
  session: () => Session | undefined,
): Plugin {
  return {
    name,
    apiVersion: 1,
    roles: [
      {
        id: HUMAN,
        description,
        interactive: true,
        create: ({ seat }) => ({ move: (_, question) => session()?.askForMove(seat, question) }),
      },
    ],
  };
}
