import type { Plugin } from '@paddock/engine';
import { alphabets } from './alphabets.ts';
import { bullsAndCowsRules } from './bulls-and-cows/rules.ts';
import { presets } from './presets.ts';

export const codeGames: Plugin = {
  name: 'code-games',
  apiVersion: 1,
  alphabets,
  rules: [bullsAndCowsRules],
  presets,
};
