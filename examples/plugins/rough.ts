import type { Plugin } from 'paddock';
import { codeRules, score } from 'paddock/code-games';

const rules = codeRules({
  id: 'rough',
  description: 'A reply is the number of symbols in their right place, or one more',
  reply: (secret, guess) => score(secret, guess).bulls,
  possibleReplies: (truth) => [truth, truth + 1],
  describe: (bulls) => `About ${bulls} in place`,
});

export default {
  name: 'rough',
  apiVersion: 1,
  rules: [rules],
  presets: [{ id: 'rough', description: 'A maker who flatters', rules: 'rough', alphabet: 'a-d' }],
} satisfies Plugin;
