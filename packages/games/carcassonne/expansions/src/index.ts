import type { Plugin } from '@paddock/engine';
import { abbot } from './abbot.ts';
import { inns } from './inns.ts';
import { river } from './river.ts';
import { traders } from './traders.ts';

export const carcassonneExpansions: Plugin = {
  name: 'carcassonne-expansions',
  apiVersion: 1,
  expansions: [river, inns, traders, abbot],
};
