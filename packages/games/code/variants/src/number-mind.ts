import { codeRules, score } from '@paddock/code-rules';
import type { Rules } from '@paddock/engine';

export const numberMind: Rules = codeRules({
  id: 'number-mind',
  description: 'A bull for each symbol in its right place, and nothing for the others',
  help: 'the number of bulls',
  reply: (secret, guess): number => score(secret, guess).bulls,
  win: (length) => length,
  score: (bulls) => ({ bulls }),
  describe: (bulls) => `${bulls} ${bulls === 1 ? 'Bull' : 'Bulls'}`,
  parse: (text, length) =>
    /^\d\d?$/.test(text) && Number(text) <= length ? Number(text) : undefined,
});
