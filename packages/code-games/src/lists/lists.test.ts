import { expect, test } from 'vitest';
import type { CodeGame } from '../game.ts';
import { gameOf } from '../variants.fixture.ts';
import { LONGEST_LIST, nameCodeList, readCodeList } from './code-list.ts';

const secretsOf = ({ space }: CodeGame) =>
  [...space.secrets.codes()].map((code) => space.format(code));
const read = ({ space }: CodeGame, text: string) => {
  const code = space.parse(text);
  return code.ok ? space.format(code.value) : code.reason;
};

test.each([
  'café\nthé',
  '\ufeffcafe\u0301,\r\n\r\n thé,',
  '"café";"thé"',
  '\ufeff[\n "café", "thé"\n]\n',
])('the list %j reads the same', (text) =>
  expect(readCodeList(text)).toEqual({ ok: true, value: 'café thé' }),
);

test.each([
  ['empty', ' \n,'],
  ['empty', '[]'],
  ['not valid JSON', '["one", "two"'],
  ['entry 2 is not a code', '["one", null]'],
  ['UTF-8', 'gr\ufffd\ufffde'],
  ['too long', 'a'.repeat(LONGEST_LIST + 1)],
])('a list is refused with: %s', (reason, text) => {
  expect(readCodeList(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test("a list's name tells it from another, whatever its order and case", () => {
  expect(nameCodeList('one two')).toMatch(/^2 codes #\w{4}$/);
  expect(nameCodeList('TWO one')).toBe(nameCodeList('one two'));
  expect(nameCodeList('one ten')).not.toBe(nameCodeList('one two'));
});

test.each([
  ['German', 'maße muße masz müde', ['MASZ', 'MAßE', 'MUßE', 'MÜDE'], 'MAẞE', 'MAßE'],
  ['Turkish', 'sıra sira İnci ılık', ['ILIK', 'İNCİ', 'SIRA', 'SİRA'], 'sira', 'SİRA'],
  ['Turkish in capitals', 'SIRA SİRA', ['SIRA', 'SİRA'], 'sıra', 'SIRA'],
  ['Turkish with no i', 'sıra ılık', ['ILIK', 'SIRA'], 'sıra', 'SIRA'],
  ['Greek', 'νόμος νομός ΛΌΓΟΣ ταΐζω', ['ΛΌΓΟΣ', 'ΝΟΜΌΣ', 'ΝΌΜΟΣ', 'ΤΑΐΖΩ'], 'λογος', 'ΛΌΓΟΣ'],
])(
  'a list in %s gives the length and the letters, and loses no word',
  async (_, secretList, words, typed, meant) => {
    const game = await gameOf('listed', { secretList });
    expect(secretsOf(game)).toEqual(words);
    expect(game.warnings).toEqual([]);
    expect(read(game, typed)).toBe(meant);
  },
);

test('accents may be left out only where that is clear, and never added', async () => {
  const game = await gameOf('listed', { secretList: 'côte coté pâte rose' });
  expect(['pate', 'cote', 'côte', 'rosé'].map((typed) => read(game, typed))).toEqual([
    'PÂTE',
    'That could be COTÉ or CÔTE, so type its accents.',
    'CÔTE',
    expect.stringContaining('not in this'),
  ]);
});

test('a secret list is taken at its word, and the usual words may still be guessed', async () => {
  const game = await gameOf('listed', { secretList: 'dog cow' });
  expect(game.space.held.size).toBe(2);
  expect(['dog', 'cat', 'tat'].map((typed) => read(game, typed))).toEqual(['DOG', 'CAT', 'TAT']);
});

test('a guess list replaces the guesses, but not the secrets', async () => {
  const game = await gameOf('listed', { guessList: 'dog' });
  expect([game.space.size, game.space.secrets.size]).toEqual([7, 6]);
});

test('entries that cannot be used are counted in one line', async () => {
  const game = await gameOf('kids', { secretList: 'aabb ABCX ABC DDDD' });
  expect(secretsOf(game)).toEqual(['AABB', 'DDDD']);
  expect(game.warnings).toEqual([
    '2 entries of the secret list cannot be used. The first is "ABCX". "X" is not one of the symbols.',
  ]);
  await expect(gameOf('kids', { secretList: 'ABC' })).rejects.toThrow(
    'No entry of the secret list',
  );
});
