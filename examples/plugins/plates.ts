import type { Plugin } from 'paddock';
import { codeRules, score } from 'paddock/code-games';

const SYMBOLS = 'ABCDE12345';

const rules = codeRules({
  id: 'plates',
  description: 'A reply is the number of symbols in their right place',
  accept(code) {
    const plate = code.map((symbol) => SYMBOLS[symbol]).join('');
    return /^\D\D\d+$/.test(plate) ? undefined : 'A plate is two letters, then digits.';
  },
  reply: (secret, guess) => score(secret, guess).bulls,
  describe: (bulls) => `${bulls} in place`,
});

const preset = { id: 'plates', description: 'A number plate, such as AB12', rules: 'plates' };

export default {
  name: 'plates',
  apiVersion: 1,
  rules: [rules],
  presets: [{ ...preset, options: { symbols: SYMBOLS } }],
} satisfies Plugin;
