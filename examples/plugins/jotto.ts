import type { Plugin } from 'paddock';
import { codeRules, score } from 'paddock/code-games';

const WORDS = `angel baker brake break chair cloud crane dream flint ghost glean horse jumpy
  lemon melon night plumb quick shore smile stone thing vixen waltz water`.split(/\s+/);

const rules = codeRules({
  id: 'jotto',
  description: 'A reply is the number of letters that the guess shares with the secret',
  guesses: WORDS,
  reply(secret, guess) {
    const { bulls, cows } = score(secret, guess);
    return bulls + cows;
  },
  describe: (shared) => `${shared} in common`,
});

const preset = { id: 'jotto', description: 'A word, by its shared letters', rules: 'jotto' };

export default {
  name: 'jotto',
  apiVersion: 1,
  rules: [rules],
  presets: [{ ...preset, alphabet: 'letters', options: { length: 5 } }],
} satisfies Plugin;
