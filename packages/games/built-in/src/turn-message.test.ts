import { codeGames, codeRules } from '@paddock/code-rules';
import { codeVariants } from '@paddock/code-variants';
import { createPaddock, orThrow, type Plugin } from '@paddock/engine';
import { turnMessage } from '@paddock/node-host/exec-protocol';
import { expect, test } from 'vitest';

const sums: Plugin = {
  name: 'sums',
  apiVersion: 1,
  rules: [
    codeRules({
      id: 'sums',
      description: '',
      reply: (secret) => secret.reduce((sum, each) => sum + each),
      describe: String,
    }),
  ],
  presets: [{ id: 'sums', description: '', rules: 'sums', alphabet: 'digits' }],
};

test.each([
  ['number-mind', '1234', '0000', 9 ** 4, false],
  ['number-mind', '999999999999', '999999999990', 12 * 9, false],
  ['number-mind', '999999999999', '000000000000', 10_000, true],
  ['sums', '88888888', '00000000', 1, true],
])(
  'in hard %s, of %s after %s: %i moves, truncated %s',
  async (id, secret, guess, size, truncated) => {
    const paddock = createPaddock({ plugins: [codeGames, codeVariants, sums] });
    const { game } = await paddock.setUp({
      game: id,
      options: { length: secret.length, hard: true },
    });
    const state = [`secret ${secret}`, `guess ${guess}`].reduce(
      (before, move) => orThrow(game.apply(before, orThrow(game.parse(move), Error)), Error),
      game.start,
    );
    expect(turnMessage(game, game.view(state, 1))).toMatchObject({
      moves: { length: size },
      truncated,
    });
  },
);
