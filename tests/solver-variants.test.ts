import { expect, test } from 'vitest';
import { paddock, scratchFile, solver } from './support/programs.ts';

test.each([
  ['CRANE=----- SLOTH=G---Y', 'SUSHI'],
  ['CRANE=----Y SLOTH=-Y--- IMPEL=Y-YGG', 'PIXEL'],
  ['ARIEL=-Y--Y COURB=GG-Y-', 'COLOR'],
  ['ARIEL=----- MUNTS=----G', 'BOOKS'],
])('assist words %s finds %s', (rows, word) => {
  expect(solver(`assist words ${rows} --json`).json().examples).toContain(word);
});

test('a word that our list lacks is no fault of the rows', () => {
  expect(solver('assist words QXZJV=GGG--')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No word in our list fits .* It reads QXZ__/),
  });
  const { status, json } = solver('assist words QXZJV=GGG-- QAAAA=----- --json');
  expect([status, json()]).toEqual([1, { remaining: 0, conflict: [1, 2] }]);
});

test.each([
  'words --secret LATKE',
  'words --secret roses --keep-hints',
  'fibs --secret KARMA',
  'kids --boards 2 --secret ABCD --secret DDDA',
  'equations --length 6 --secret 12/4=3',
  'words --puzzle --secret EMOJI',
])('solve %s, and assist reads what it writes', (call) => {
  const { stdout } = solver(`solve ${call}`);
  expect(stdout).toMatch(/^Solved in/m);
  const game = call.replace(/ --secret \S+/g, '');
  const advice = solver(
    `assist ${game} --json --history ${scratchFile('rows.txt', stdout)}`,
  ).json();
  expect(advice.boards).toEqual(advice.boards.map(() => expect.objectContaining({ solved: true })));
});

test('a row is split after its code, where = is a symbol', () => {
  expect(solver('assist equations 48-32=16=GGGGGGGG --json').json()).toMatchObject({
    remaining: 1,
    guess: '48-32=16',
  });
});

test('assist counts each board', () => {
  expect(solver('assist --boards 3 AABB=1,0;4,0;2,0 AACD=0,0;;4,0 --json').json()).toMatchObject({
    boards: [{ remaining: 16 }, { remaining: 1, solved: true }, { remaining: 1, solved: true }],
  });
});

test('a puzzle has one answer, and is the one that its seed deals in play', () => {
  const { clues, answer } = solver('puzzle moo --seed s --json').json();
  const rows = clues.map(({ guess, reply }: Record<string, string>) => `${guess}=${reply}`);
  expect(solver(`assist moo ${rows.join(' ')} --json`).json()).toMatchObject({
    remaining: 1,
    guess: answer,
  });
  const record = scratchFile('puzzle.json', '');
  paddock(`play moo --puzzle --seed s --breaker knuth --save ${record}.saved`);
  expect(paddock(`replay ${record}.saved`).stdout).toContain(`clues ${rows.join(' ')}`);
});

test.each(['kids --boards 2', 'kids --puzzle', 'fibs --length 4'])('a tournament of %s', (game) => {
  const call = `tournament ${game} --players entropy,consistent --games 1 --seed s --json`;
  expect(solver(`${call} --timeout-ms 60000`).json().players).toMatchObject([
    { forfeits: 0 },
    { forfeits: 0 },
  ]);
});

test('bulls and cows keeps to a list of secrets', () => {
  const list = scratchFile('secrets.txt', 'FFFE FFEF FEFF EFFF ABCD');
  // A guess sorts the four places of the E into at most three kinds, so one pair is left.
  expect(solver(`evaluate --secret-list ${list} --strategy optimal --json`).json()).toMatchObject({
    secrets: 5,
    total: 11,
  });
});

test("compare takes a plugin's breaker", () => {
  const reports = solver(
    'compare kids --plugin tests/released/fixtures/examples/plugins/middle.ts --json',
  ).json();
  expect(reports.at(-1)).toMatchObject({ strategy: 'middle', secrets: 256 });
});

test.each([
  ['evaluate fibs', 2, 'here the maker has a choice'],
  ['compare four-words', 2, 'A tree is for one board'],
  ['evaluate kids --puzzle', 2, 'it has no tree'],
  ['assist kids --boards 2 --strategy optimal', 2, 'only games of one board'],
  ['solve four-words --secret CRANE', 2, 'give --secret 4 times'],
  ['puzzle four-words', 2, 'A puzzle has one board'],
  ['assist --boards 2 AABB=1,1', 1, 'Board 2 is not solved, so it needs a reply in row 1.'],
  ['assist --boards 2 AABB=1,1;0,0 AAAA=1,0;1,0', 1, 'Board 2: Rows 1 and 2 contradict'],
])('%s is refused', (call, status, cause) => {
  expect(solver(call)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

test('for one board, the last --secret counts', () => {
  expect(solver('solve --secret AAAA --secret FADE').stdout).toContain('FADE');
});
