import { codeRules, score, type Score } from '@paddock/code-rules';
import type { Rules } from '@paddock/engine';

export const bagels: Rules = codeRules({
  id: 'bagels',
  description: 'Fermi for a digit in its place, Pico for one elsewhere, Bagels for neither',
  help: 'a Fermi or a Pico for each digit that is in the code, or Bagels',
  reply(secret, guess): string {
    const { bulls, cows } = score(secret, guess);
    return `${bulls},${cows}`;
  },
  win: (length) => `${length},0`,
  score: scoreOf,
  describe(reply) {
    const { bulls, cows } = scoreOf(reply);
    return ('Fermi '.repeat(bulls) + 'Pico '.repeat(cows)).trim() || 'Bagels';
  },
  parse(text, length) {
    const [, bulls, cows] = /^(\d+)[ ,]+(\d+)$/.exec(text) ?? [];
    if (bulls && cows)
      return Number(bulls) + Number(cows) <= length
        ? `${Number(bulls)},${Number(cows)}`
        : undefined;
    const said = text.toLowerCase().split(/[\s,]+/);
    const times = (word: string): number =>
      said.filter((each) => each === word || each === word[0]).length;
    const isClear = times('fermi') + times('pico') === said.length && said.length <= length;
    return isClear ? `${times('fermi')},${times('pico')}` : undefined;
  },
});

function scoreOf(reply: string): Score {
  const [bulls = 0, cows = 0] = reply.split(',').map(Number);
  return { bulls, cows };
}
