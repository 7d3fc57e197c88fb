import { readFileSync, rmSync } from 'node:fs';
import { createPaddock, type Options } from 'paddock';
import { codeGames, codeVariants, type CodeGame } from 'paddock/code-games';
import { checkGame } from 'paddock/testing';
import { describe, expect, test } from 'vitest';
import { lines, paddock, scratchFile } from './support/programs.ts';

const host = createPaddock({ plugins: [codeGames, codeVariants] });
const setUp = async (game: string, options: Options = {}) =>
  (await host.setUp({ game, options })).game as CodeGame;
const read = ({ space }: CodeGame, text: string) => {
  const code = space.parse(text);
  return code.ok ? space.format(code.value) : code.reason;
};

describe('words', async () => {
  const { space } = await setUp('words');
  const weightOf = (word: string) => space.weightOf(space.fromSymbols(word.split('')));

  test('a person may hold words that the computer never draws', () => {
    const held = 'SUSHI PIXEL COLOR BOOKS GUANO SNAFU LATKE EMOJI ROSES KARMA'.split(' ');
    expect(held.filter((word) => !space.held.parse(word).ok)).toEqual([]);
    expect(space.secrets.size).toBe(2253);
  });

  test('obscure words, plurals and past forms weigh less', () => {
    const weights = ['CRANE', 'SUSHI', 'BAKED', 'BOOKS', 'ZOEAE'].map(weightOf);
    expect(weights).toEqual([1, 0.4, 0.1, 0.02, 0.004]);
    expect(['BASIS', 'CHESS', 'SPEED'].map(weightOf)).toEqual([1, 1, 1]);
  });

  test('have 4 to 8 letters', async () => {
    expect(read(await setUp('words', { length: 4 }), 'barn')).toBe('BARN');
    expect(read(await setUp('words', { length: 8 }), 'paddocks')).toBe('PADDOCKS');
    await expect(setUp('words', { length: 9 })).rejects.toThrow('4 to 8 letters');
  });

  test('--keep-hints lets a missed letter be used again, but no hint be dropped', () => {
    const typed = lines('crane', 'sloth', 'brick', 'craft', 'braid');
    expect(paddock('play words --keep-hints --secret braid', typed).stdout).toMatch(
      /The second letter must be R[^]*The third letter must be A[^]*in 3 guesses/,
    );
  });
});

describe('a list file', () => {
  test('is reported on once, and is not needed to replay', () => {
    const [list, record] = [
      scratchFile('de.txt', 'größe\r\nküche\r\nzu\r\n'),
      scratchFile('game.json'),
    ];
    const played = paddock(
      ['play', 'words', '--secret-list', list, '--secret', 'größe', '--save', record],
      lines('kuche', 'GRÖßE'),
    );
    expect(played.stdout).toContain('GRÖßE in 2 guesses');
    expect(played.stderr).toBe(
      '1 entry of the secret list cannot be used. It is "zu". That is 2 letters, not 5.\n',
    );
    expect(played.stdout).toMatch(/^Only the 2 words of the secret list can be guessed/);
    expect(JSON.parse(readFileSync(record, 'utf8')).options.secretList).toBe('größe küche');
    rmSync(list);
    expect(paddock(['replay', record, '--json']).json().over).toBe(true);
  });

  test.each([
    ['It is empty', '\n'],
    ['UTF-8', Buffer.from('größe', 'latin1')],
    ['too long', 'abcde'.repeat(500_000)],
    ['no such file', undefined],
  ])('is refused with: %s', (cause, content) => {
    expect(
      paddock(['play', 'words', '--guess-list', scratchFile('list.txt', content)]),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('equations', async () => {
  const game = await setUp('equations');

  test('there are as many as others have counted', () => {
    expect([game.space.size, game.space.secrets.size]).toEqual([17_723, 17_723]);
  });

  test.each([
    ['48-32=16', '48-32=16'],
    ['1/3*6=2 ', 'That is 7 symbols, not 8.'],
    ['2/8*12=3', '2/8*12=3'],
    ['2+3*4=20', '2+3*4 is 14, not 20.'],
    ['10/4+1=3', '10/4+1 is not a whole number from 0.'],
    ['01+10=11', 'No number left of = may start with 0.'],
    ['10-5=005', 'Right of = there must be one whole number, with no leading zero.'],
    ['12=12=12', 'An equation has exactly one =.'],
    ['-1+11=10', 'Left of = there must be two or more numbers, with + - * or / between them.'],
  ])('%s: %s', (text, result) => expect(read(game, text)).toBe(result));
});

test('a fib has exactly one false mark, and is never all hits', async () => {
  const { space, feedback } = await setUp('fibs');
  const fibs = (secret: string, guess: string) =>
    feedback.possibleReplies!(
      space.fromSymbols(secret.split('')),
      space.fromSymbols(guess.split('')),
    );
  expect(fibs('CRANE', 'CRANK').toSorted()).toEqual(
    '-GGG- G-GG- GG-G- GGG-- GGGGY GGGY- GGYG- GYGG- YGGG-'.split(' '),
  );
  expect(fibs('CRANE', 'CRANE')).toEqual(['GGGGG']);
});

describe.each<[string, Options]>([
  ['equations', { length: 6 }],
  ['fibs', { length: 4 }],
  ['four-words', { length: 4 }],
])('%s with %j', (game, options) => {
  test('conforms', async () => {
    expect(checkGame(await setUp(game, options), { games: 2 })).toEqual([]);
  });

  test('is played by the adversary', async () => {
    const match = await host.createMatch({
      game,
      options,
      roles: ['adversary', 'random'],
      seed: 's',
    });
    expect(await match.run()).toMatchObject({ forfeits: [] });
  });
});

test('a puzzle of equations conforms, and the adversary declines to make it', async () => {
  const options = { length: 6, puzzle: true };
  expect(checkGame(await setUp('equations', options), { games: 2 })).toEqual([]);
  const match = host.createMatch({ game: 'equations', options, roles: ['adversary', 'random'] });
  await expect(match).rejects.toThrow('no secret');
});

test.each(['fibs --length 4', 'kids --boards 3 --max-guesses 4', 'kids --puzzle --max-guesses 2'])(
  'a program that picks among the moves offered can take both seats of %s',
  (flags) => {
    const bot = scratchFile(
      'last.mjs',
      `import { createInterface } from 'node:readline';
      for await (const line of createInterface({ input: process.stdin })) {
        const { type, moves } = JSON.parse(line);
        if (type !== 'end') console.log(JSON.stringify(moves ? { move: moves.at(-1) } : { protocol: 1 }));
      }`,
    );
    const role = `exec:node "${bot}"`;
    const { stdout } = paddock(['play', ...flags.split(' '), '--maker', role, '--breaker', role]);
    expect(stdout).toMatch(/broke|ran out of guesses/);
  },
);

test.each([
  ['mastermind', 'red Red, blue blue', 'RRBB'],
  ['mastermind', 'rrbb', 'RRBB'],
  ['mastermind', 'red red blue', 'That is 3 symbols, not 4.'],
  ['kids', 'abcd', 'ABCD'],
  ['bulls-and-cows', 'abcd', '"a" is not one of the symbols.'],
])('%s reads %s', async (game, text, result) => expect(read(await setUp(game), text)).toBe(result));
