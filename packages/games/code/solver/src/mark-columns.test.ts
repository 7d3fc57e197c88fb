import { markPlaces } from '@paddock/code-rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkColumns } from './mark-columns.ts';

const numberOf = (reply: string): number =>
  reply.split('').reduce((sum, sign, place) => sum + '-YG'.indexOf(sign) * 3 ** place, 0);

test('the numbers are the replies of markPlaces', () => {
  const games = fc.integer({ min: 1, max: 10 }).chain((length) => {
    const code = fc.array(fc.nat(4), { minLength: length, maxLength: length });
    return fc.tuple(code, fc.array(code, { minLength: 1 }));
  });
  fc.assert(
    fc.property(games, ([code, others]) => {
      const [columns, replies] = [new MarkColumns(others), new Uint16Array(others.length)];
      columns.answer(code, replies);
      expect([...replies]).toEqual(others.map((secret) => numberOf(markPlaces(secret, code))));
    }),
    { seed: 14, numRuns: 300 },
  );
});
