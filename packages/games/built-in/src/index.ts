import { carcassonneInTerminal } from '@paddock/carcassonne-terminal';
import { codeInTerminal } from '@paddock/code-terminal';
import type { TerminalFamily } from '@paddock/terminal-kit';

/** The families that the Node programs come with. The web app's are in `apps/web/site/families.ts`. */
export const FAMILIES: readonly TerminalFamily[] = [codeInTerminal, carcassonneInTerminal];
