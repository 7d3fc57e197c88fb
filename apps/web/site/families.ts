import { carcassonneInBrowser } from '@paddock/carcassonne-web';
import { codeInBrowser } from '@paddock/code-web';
import type { WebFamily } from '@paddock/web-kit';

/** The families that the web app comes with. */
export const FAMILIES: readonly WebFamily[] = [codeInBrowser, carcassonneInBrowser];
