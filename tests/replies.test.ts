import { createPaddock, seededRandom, type Plugin } from 'paddock';
import { codeGames, codeRules, codeVariants, type CodeGame } from 'paddock/code-games';
import { assist, evaluate, verify } from 'paddock/solver';
import { describe, expect, test } from 'vitest';
import { solver } from './support/programs.ts';

/** Each has a reply that only the secret 999999 gives, and only to the guess 000000. */
const RARE = {
  number: ['far', 7],
  numeral: ['10', '7'],
  flag: [0, true],
  text: [0, 'bingo'],
  empty: ['x', ''],
};
const rare: Plugin = {
  name: 'rare',
  apiVersion: 1,
  rules: Object.entries(RARE).map(([id, [usual, seldom]]) =>
    codeRules({
      id,
      description: '',
      reply: (secret, guess) => (secret.every((d, at) => d === guess[at]! + 9) ? seldom! : usual!),
      describe: (reply) => `${typeof reply} <${reply}>`,
      marks: (reply) => Array(6).fill(reply === seldom ? 'near' : 'miss'),
    }),
  ),
  presets: Object.keys(RARE).map((id) => ({
    id,
    description: '',
    rules: id,
    alphabet: 'digits',
    options: { length: 6 },
  })),
};

const host = createPaddock({ plugins: [codeGames, codeVariants, rare] });
const setUp = async (game: string, options = {}) =>
  (await host.setUp({ game, options })).game as CodeGame;
const codeOf = ({ space }: CodeGame, text: string) => space.fromSymbols(text.split(''));
const cluesOf = (game: CodeGame, rows: string) =>
  rows.split(' ').map((row) => ({ guess: codeOf(game, row.slice(0, 5)), reply: row.slice(6) }));
const SIGNS = { exact: 'G', near: 'Y', miss: '-' };

describe('a reply means the same to a copy that has never met it', () => {
  test.each(['words', 'equations'])('in %s', async (name) => {
    const [{ space, feedback }, fresh] = [await setUp(name), await setUp(name)];
    const guess = space.pick(seededRandom('guess'));
    const met = new Set([...space.secrets.codes()].map((secret) => feedback.reply(secret, guess)));
    const replies = [...met, ...(name === 'words' ? ['-YGG-', '--GGG'] : [])];
    const drawn = replies.map((reply) => fresh.feedback.marks(reply).map((mark) => SIGNS[mark]));
    expect(drawn.map((signs) => signs.join(''))).toEqual(replies);
    expect(feedback.replies).toEqual(fresh.feedback.replies);
  });

  test.each(Object.entries(RARE))("in a plugin's rules: %s", async (name, [, value]) => {
    const [game, { feedback }] = [await setUp(name), await setUp(name)];
    const reply = game.feedback.reply(codeOf(game, '999999'), codeOf(game, '000000'));
    expect(feedback.replies).not.toContain(reply);
    expect(feedback.describe(reply)).toBe(`${typeof value} <${value}>`);
    expect(feedback.marks(reply)).toEqual(Array(6).fill('near'));
    expect(feedback.parse(reply)).toEqual({ ok: true, value: reply });
  });
});

test('verify holds a tree to the limit on guesses', async () => {
  const tree = (await evaluate(await setUp('bulls-and-cows'))).tree();
  const [four, five] = await Promise.all(
    [4, 5].map((maxGuesses) => setUp('bulls-and-cows', { maxGuesses })),
  );
  expect(() => verify(four!, tree)).toThrow(
    /has not found \w{4}, and the game allows only 4 guesses/,
  );
  expect(verify(five!, tree).worst).toBe(5);
});

test('the library, like the program, tells a word that the list lacks from a conflict', async () => {
  const game = await setUp('words');
  expect(await assist(game, cluesOf(game, 'QZXJK=GGGG-'))).toEqual({
    kind: 'unlisted',
    rows: [0],
    known: 'It reads QZXJ_; it has no K.',
  });
  expect(await assist(game, cluesOf(game, 'CRANE=G---- CRANE=-----'))).toEqual({
    kind: 'conflict',
    rows: [0, 1],
  });
});

describe('five hits in fibs, played elsewhere,', () => {
  test('may be a lie', async () => {
    const game = await setUp('fibs', { secretList: 'CRANE CRATE CRANK SLOTH' });
    const advise = (rows: string) => assist(game, cluesOf(game, rows));
    const [crane, crank, crate] = ['CRANE', 'CRANK', 'CRATE'].map((word) => codeOf(game, word));
    expect(await advise('CRANE=GGGGG')).toMatchObject({
      examples: [crank, crate],
      unlessWon: crane,
    });
    expect(await advise('CRANE=GGGGG CRANK=GGG-G')).toMatchObject({ examples: [crate] });
    const won = await advise('SLOTH=GGGGG');
    expect(won).toMatchObject({ examples: [codeOf(game, 'SLOTH')] });
    expect(won).not.toHaveProperty('unlessWon');
    expect(await advise('CRANE=GGGGG SLOTH=GGGGG')).toMatchObject({ kind: 'conflict' });
  });

  test('and the program says so', () => {
    expect(solver('assist fibs CRANE=GGGGG').stdout).toMatch(
      /CRANE has won\. If it goes on[^]*CRATE/,
    );
  });
});
