import type { Plugin } from 'paddock';
import { codeRules } from 'paddock/code-games';

const rules = codeRules({
  id: 'higher',
  description: 'A reply says whether the number is higher, lower or near',
  options: [
    { key: 'margin', type: 'integer', min: 0, max: 50, default: 3, description: 'How far is near' },
  ],
  reply(secret, guess, { margin }) {
    const gap = Number(secret.join('')) - Number(guess.join(''));
    if (Math.abs(gap) <= Number(margin)) return 'Near';
    return gap > 0 ? 'Higher' : 'Lower';
  },
  describe: (reply) => reply,
});

const preset = { id: 'higher', description: 'A number from 00 to 99', rules: 'higher' };

export default {
  name: 'higher',
  apiVersion: 1,
  rules: [rules],
  presets: [{ ...preset, alphabet: 'digits', options: { length: 2 } }],
} satisfies Plugin;
