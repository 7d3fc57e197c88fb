import type { Plugin } from 'paddock';
import { codeRules } from 'paddock/code-games';

const rules = codeRules({
  id: 'too-high',
  description: 'A reply is how many digits of the guess are higher than the secret has there',
  reply: (secret, guess) => guess.filter((digit, place) => digit > secret[place]!).length,
  describe: (count) => `${count} too high`,
});

export default {
  name: 'too-high',
  apiVersion: 1,
  rules: [rules],
  presets: [
    {
      id: 'too-high',
      description: 'Three digits, found from above',
      rules: 'too-high',
      alphabet: 'digits',
      options: { length: 3 },
    },
  ],
} satisfies Plugin;
