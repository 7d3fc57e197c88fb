import { expect, test } from 'vitest';
import { readHistory } from './history.ts';
import { cluesOf, puzzleOf } from './puzzles.fixture.ts';

const puzzle = puzzleOf('4×6');

test.each([
  'AABB 1 1\nABCD 0 2',
  'AABB=1,1\r\nabcd=0,2\r\n',
  'AABB\t1\t1\rABCD\t0\t2',
  '\uFEFFguess,bulls,cows\n"AABB","1","1"\n,,\n\n"ABCD",0,2,,',
  'sep=;\nMy game;;\nGuess;Bulls;Cows\nAABB;1.0;1.00\nABCD; 0; 2',
  'Game of 25 December\n\nA A B B  1 bull and 1 cow\n“ABCD” 0A2B',
  'Versuch;Treffer;Kühe\nAABB;"1,1"\nABCD;"0,2"',
  'guess,cows,bulls\nAABB,1,1\nABCD,2,0',
  '#;Guess;Note;Bulls;Cows\n1;AABB;"safe; dull";1;1\n2;ABCD;;0;2',
])('%j is read', (text) => {
  expect(readHistory(puzzle, text)).toEqual({
    ok: true,
    value: cluesOf(puzzle, 'AABB=1,1 ABCD=0,2'),
  });
});

test.each(['', 'Guess,Bulls,Cows\n'])('%j is a game not yet begun', (text) => {
  expect(readHistory(puzzle, text)).toEqual({ ok: true, value: [] });
});

test('a title may be a word of the alphabet', () => {
  expect(readHistory(puzzleOf('4×26'), 'Game 1\nCode Bulls Cows\nWORD 1 1')).toMatchObject({
    value: { length: 1 },
  });
});

test.each([
  'ABCX 1 1',
  'ABC 1 1',
  'AABB',
  'AABB 1',
  'ABCX 1',
  'AABB one one',
  'AABB,,1',
  'AABB 1 1 1',
  'AABB 5 0',
  'AABB 1.5 0',
  'AABB -1 0',
])('the row %s is never skipped', (row) => {
  expect(readHistory(puzzle, `${row}\nABCD 0 2`)).toMatchObject({
    reason: expect.stringMatching(/^Line 1,/),
  });
  expect(readHistory(puzzle, `Title\n\nABCD 0 2\n${row}`)).toMatchObject({
    reason: expect.stringMatching(/^Line 4,/),
  });
});

test('a zero that a spreadsheet has eaten is named', () => {
  expect(readHistory(puzzleOf('4×10 digits'), '220,1,1\n1234,0,1')).toMatchObject({
    reason: expect.stringMatching(/^Line 1.*leading zero/),
  });
});
