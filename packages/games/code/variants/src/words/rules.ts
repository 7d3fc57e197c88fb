import { codeRules, markPlaces } from '@paddock/code-rules';
import type { Rules } from '@paddock/engine';
import { ENGLISH } from './english.ts';

export const words: Rules = codeRules({
  id: 'words',
  description: 'Each letter is a hit, near (elsewhere in the word) or a miss',
  reply: markPlaces,
  ...ENGLISH,
});
