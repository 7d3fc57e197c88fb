import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lines, paddock, ROOT, scratchFile } from './support/programs.ts';

const record = (fields: object) =>
  JSON.stringify({
    format: 'paddock-record',
    version: 1,
    game: 'bulls-and-cows',
    options: {},
    moves: [],
    ...fields,
  });
const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

test('a version 1 record opens whole', () => {
  const { over, steps } = paddock([
    'replay',
    join(ROOT, 'tests/fixtures/record-v1.json'),
    '--json',
  ]).json();
  expect(over).toBe(true);
  expect(steps).toHaveLength(6);
  expect(steps[5]).toEqual({ move: 'reveal ABFF', scores: [2, 0] });
});

test('a game is saved, resumed and replayed', () => {
  const file = scratchFile('game.json');
  paddock(['play', '--length', '3', '--secret', 'FED', '--save', file], lines('ABC', 'quit'));
  expect(read(file)).toMatchObject({ options: { length: 3 }, moves: ['secret FED', 'guess ABC'] });
  expect(paddock(['replay', file, '--json']).json().over).toBe(false);

  const resumed = paddock(['play', '--resume', file, '--save', file], lines('FED', 'no'));
  expect(resumed.stdout).toMatch(/ABC\n0 Bulls and 0 Cows[^]*in 2 guesses/);
  expect(paddock(['replay', file]).stdout).toContain('The game is over.');
});

test('a corrected reply replaces the wrong one, and the guesses that rested on it', () => {
  const file = scratchFile('game.json');
  const flags = '--symbols AB --length 2 --maker human --breaker computer --save'.split(' ');
  paddock(['play', ...flags, file], lines('0 0', '1 0', '/fix 1 1 0'));
  expect(read(file).moves).toEqual(['keep', 'guess AA', 'reply 1,0', 'guess AB']);
});

test("another program's fields survive a resumed game", () => {
  const file = scratchFile('game.json', record({ moves: ['secret AABB'], note: 'mine' }));
  paddock(['play', '--resume', file, '--save', file], lines('ABCD'));
  expect(read(file)).toMatchObject({ note: 'mine', moves: ['secret AABB', 'guess ABCD'] });
});

test.each([
  ['a byte-order mark', (text: string) => `\uFEFF${text}\r\n`],
  ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a record saved with %s opens', (_, save) => {
  const file = scratchFile('game.json', save(record({ moves: ['secret AABB', 'guess AABB'] })));
  expect(paddock(['replay', file, '--json']).json().over).toBe(true);
});

test.each([
  ['not valid JSON', '{"format": "paddock-rec'],
  ['empty', ''],
  ['not a record', '[]'],
  ['version 2', record({ version: 2 })],
  ['"moves"', record({ moves: [1] })],
  ['no game "chess"', record({ game: 'chess' })],
  ['length', record({ options: { length: 99 } })],
  ['Move 2, "guess ABCX"', record({ moves: ['secret AABB', 'guess ABCX'] })],
  ['Move 3', record({ moves: ['secret AABB', 'guess AABB', 'guess AABB'] })],
  ['10 MB', record({ note: 'x'.repeat(10_000_000) })],
])('a record is refused and left alone: %s', (cause, text) => {
  const file = scratchFile('game.json', text);
  for (const args of [
    ['replay', file],
    ['play', '--resume', file, '--save', file],
  ]) {
    const { status, stdout, stderr } = paddock(args);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(cause);
  }
  expect(readFileSync(file, 'utf8') === text).toBe(true);
});
