import { codeRules, markPlaces } from '@paddock/code-rules';
import { SetupError, type Alphabet, type Rules } from '@paddock/engine';
import { extend, NOTHING, wholeValue } from './arithmetic.ts';

const SYMBOLS = '0123456789+-*/='.split('');
const LENGTHS = { least: 5, most: 8 };

export const equationSymbols: Alphabet<string> = {
  id: 'arithmetic',
  family: 'code',
  description: 'The digits and + - * / =',
  pieces: SYMBOLS,
};

export const equations: Rules = codeRules({
  id: 'equations',
  description:
    'A code is a true equation, and each symbol is a hit, near (elsewhere in it) or a miss',
  help: 'G for a hit, Y or P for near and - for a miss, one for each symbol',
  reply: markPlaces,
  accept: (code) => refuseEquation(code.map((symbol) => SYMBOLS[symbol]).join('')),
  async guesses(options) {
    const length = Number(options.length);
    if (options.alphabet !== equationSymbols.id || options.symbols !== undefined)
      throw new SetupError(`Equations need the alphabet ${equationSymbols.id}.`);
    if (length < LENGTHS.least || length > LENGTHS.most)
      throw new SetupError(
        `An equation has ${LENGTHS.least} to ${LENGTHS.most} symbols, not ${length}.`,
      );
    return (await import('./list.ts')).listEquations(length);
  },
});

function refuseEquation(text: string): string | undefined {
  const [left = '', right, more] = text.split('=');
  if (right === undefined || more !== undefined) return 'An equation has exactly one =.';
  if (!/^\d+([-+*/]\d+)+$/.test(left))
    return 'Left of = there must be two or more numbers, with + - * or / between them.';
  if (/(^|\D)0/.test(left)) return 'No number left of = may start with 0.';
  if (!/^(0|[1-9]\d*)$/.test(right))
    return 'Right of = there must be one whole number, with no leading zero.';
  const value = wholeValue(
    [...left.matchAll(/(\D?)(\d+)/g)].reduce(
      (sofar, [, sign, number]) => extend(sofar, sign!, Number(number)),
      NOTHING,
    ),
  );
  if (value === undefined) return `${left} is not a whole number from 0.`;
  return value === Number(right) ? undefined : `${left} is ${value}, not ${right}.`;
}
