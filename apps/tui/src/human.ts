import type { Plugin } from '@paddock/engine';
import { HUMAN, humanPlugin, type Session } from '@paddock/ui';

export const PERSON = { id: HUMAN, description: 'A person at this terminal' } as const;

export function terminalHuman(name: string, session: () => Session): Plugin {
  return humanPlugin(name, PERSON.description, session);
}
