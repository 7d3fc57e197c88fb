import { expect, test } from 'vitest';
import { gameOf } from './variants.fixture.ts';

test.each([
  ['marks', '🟧🟦⬛', 'GY-'],
  ['marks', 'GPB', 'GY-'],
  ['digits', '1S2B', '1,2'],
  ['digits', '2b 1s', '1,2'],
  ['digits', '1 strike and 2 balls', '1,2'],
  ['digits', '3S', '3,0'],
  ['digits', '2 balls', '0,2'],
])('in %s, the reply %s is %s', async (id, typed, reply) => {
  expect((await gameOf(id)).parseReply(typed)).toEqual({ ok: true, value: reply });
});

test('symbols that look like a count are said to be none', async () => {
  const game = await gameOf('digits', { symbols: '10' });
  expect(game.space.symbols).toEqual(['1', '0']);
  expect(game.caveats).toEqual([
    '"10" means the two symbols 1 and 0, and is not a count: write out each symbol, as in 0123456789.',
  ]);
  await expect(gameOf('digits', { symbols: '6' })).rejects.toThrow(/not a count.* 012345\./);
  expect((await gameOf('digits', { symbols: '01' })).caveats).toEqual([]);
});
