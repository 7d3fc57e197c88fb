import type { Plugin } from '@paddock/engine';
import { humanPlugin, type Session } from '@paddock/ui';

/** A form has no session yet. */
export function pageHuman(session?: Session): Plugin {
  return humanPlugin('web', 'A person at this screen', () => session);
}
