import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodeSpace } from '../code-space.ts';
import type { Code } from '../code.ts';
import { BullsAndCows } from './feedback.ts';
import { score } from './score.ts';

const feedback = new BullsAndCows(4);

test.each([
  ['1724', '1234', '2 Bulls and 1 Cow'],
  ['1122', '1234', '1 Bull and 1 Cow'],
  ['1234', '1122', '1 Bull and 1 Cow'],
  ['0220', '2002', '0 Bulls and 4 Cows'],
  ['ABAA', 'CDDA', '1 Bull and 0 Cows'],
])('the secret %s answers %s with %s', (secret, guess, words) => {
  const space = new CodeSpace('0123456789ABCDEF'.split(''), 4, true);
  const code = (text: string) => space.fromSymbols(text.split(''));
  expect(feedback.describe(feedback.reply(code(secret), code(guess)))).toBe(words);
});

/** As a person does it: strike out the bulls, then pair off what is left. */
function byHand(secret: Code, guess: Code) {
  const unmatched = secret.filter((symbol, place) => symbol !== guess[place]);
  const bulls = secret.length - unmatched.length;
  let cows = 0;
  for (const symbol of guess.filter((each, place) => each !== secret[place])) {
    if (unmatched.includes(symbol)) cows += unmatched.splice(unmatched.indexOf(symbol), 1).length;
  }
  return { bulls, cows };
}

test('scoring agrees with doing it by hand, either way round', () => {
  const places = (symbols: number) =>
    fc.array(fc.tuple(fc.nat(symbols - 1), fc.nat(symbols - 1)), {
      minLength: 1,
      maxLength: 16,
      size: 'max',
    });
  const property = fc.property(fc.constantFrom(2, 3, 6, 64).chain(places), (pairs) => {
    const [secret, guess] = [pairs.map(([a]) => a), pairs.map(([, b]) => b)];
    expect(score(secret, guess)).toEqual(byHand(secret, guess));
    expect(score(guess, secret)).toEqual(byHand(secret, guess));
  });
  fc.assert(property, { numRuns: 2000 });
});

test.each([
  '1 2',
  '1,2',
  '1, 2',
  '1B2C',
  '1b 2c',
  '1A2B',
  '1 bull and 2 cows',
  '2 cows, 1 bull',
  '１Ａ２Ｂ',
  'BWW',
  'w r w',
  'black white white',
  '1B2W',
  '2 white, 1 red',
])('%s is a reply', (text) => {
  expect(feedback.parse(text)).toEqual({ ok: true, value: '1,2' });
});

test.each(['', '1', '1B', '-1 2', '1.5 0', '1 1 1', '3 1', '3 2', '5 0', 'RB', 'BBBW'])(
  '"%s" is refused',
  (text) => {
    expect(feedback.parse(text).ok).toBe(false);
  },
);
