import { expect, test } from 'vitest';
import { cluesOf, rulesOf } from '../rules.fixture.ts';
import { readHistory } from './read-history.ts';

const rules = rulesOf('4×6');

test.each([
  'AABB 1 1\nABCD 0 2',
  'AABB=1,1\r\nabcd=0,2\r\n',
  'AABB\t1\t1\rABCD\t0\t2',
  '\uFEFFguess,bulls,cows\n"AABB","1","1"\n,,\n\n"ABCD",0,2,,',
  'sep=;\nMy game;;\nGuess;Bulls;Cows\nAABB;1.0;1.00\nABCD; 0; 2',
  'Game of 25 December\n\nA A B B  1 bull and 1 cow\n“ABCD” 0A2B',
  'Versuch;Treffer;Kühe\nAABB;"1,1"\nABCD;"0,2"',
  'guess,cows,bulls\nAABB,1,1\nABCD,2,0',
  '"guess" "cows" "bulls"\n"AABB" "1" "1"\n"ABCD" "2" "0"',
  '"guess", "cows", "bulls"\n"AABB" , "1", "1"\n"ABCD", "2", "0"',
  'code,cows,bulls\nAABB,1,1\nABCD,2,0',
  'guess,cow,bull\nAABB,1,1\nABCD,2,0',
  'Cows and Bulls\nGuess   White   Black\nAABB    1       1\nABCD    2       0',
  'Versuch\tnumCows\tnum_bulls\nAABB\t1\t1\nABCD\t2\t0',
  'secret,c,b,guess\nFFFF,1,1,AABB\nFFFF,2,0,ABCD',
  'guess,B,S\nAABB,1,1\nABCD,2,0',
  'guess,balls,strikes\nAABB,1,1\nABCD,2,0',
  'AABB 1S1B\nABCD 0S 2B',
  'Monday, at home\nAABB,1,1\nABCD,0,2',
  'guess,A,B\nAABB,1,1\nABCD,0,2',
  ',guess,reply\n0,AABB,"1,1"\n1,ABCD,"0,2"',
  'Cows and Bulls\nAABB 1 1\nABCD 0 2',
  'Code breaking results\nAABB 1 1\nABCD 0 2',
  '1. AABB 1 1\n2) A B C D 0 2',
  '#1 AABB=1,1\n2,ABCD,0,2',
  '"A title\non two lines"\nguess, note,"cows\n(white)",bulls\nAABB, "one,\r\nFFFF,0,0",1,1\nABCD,,2,0',
  'AABB;"1\n";1\nABCD;0;2',
  '#;Guess;Note;Bulls;Cows\n1;AABB;"safe; dull";1;1\n2;ABCD;;0;2',
])('%j is read', (text) => {
  expect(readHistory(rules, text)).toEqual({
    ok: true,
    value: cluesOf(rules, 'AABB=1,1 ABCD=0,2'),
  });
});

test.each(['', 'Guess,Bulls,Cows\n'])('%j is a game not yet begun', (text) => {
  expect(readHistory(rules, text)).toEqual({ ok: true, value: [] });
});

test('a title may be a word of the alphabet', () => {
  expect(readHistory(rulesOf('4×26'), 'Game 1\nCode Bulls Cows\nWORD 1 1')).toMatchObject({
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
  expect(readHistory(rules, `${row}\nABCD 0 2`)).toMatchObject({
    reason: expect.stringMatching(/^Line 1,/),
  });
  expect(readHistory(rules, `Title\n\nABCD 0 2\n${row}`)).toMatchObject({
    reason: expect.stringMatching(/^Line 4,/),
  });
});

test('a zero that a spreadsheet has eaten is named', () => {
  expect(readHistory(rulesOf('4×10 digits'), '220,1,1\n1234,0,1')).toMatchObject({
    reason: expect.stringMatching(/^Line 1.*leading zero/),
  });
});

test.each([
  'guess,x,y',
  'guess,cows,x',
  'guess,x,bulls',
  'guess,cows,cows',
  'guess,cows/bulls',
  'guess cows others',
  'one,two,cows,bulls',
  '"guess,cows,bulls"',
])('the header %s leaves the order in doubt', (header) => {
  expect(readHistory(rules, `${header}\nAABB,1,0`)).toMatchObject({
    reason: expect.stringMatching(/^Line 1,.* in doubt/),
  });
});

test.each([
  'Zug;Tipp;Weiß;Schwarz\n1;AABB;1;0',
  'Essai,Blancs,Noirs,Remarque\nAABB,1,0,',
  'Intento Vacas Toros\nAABB 1 0',
  'Ход\tКоровы\tБыки\nAABB\t1\t0',
  'Tipp;Weiß/Schwarz\nAABB;1,0',
])('the unknown header of %j is not taken for a title', (text) => {
  expect(readHistory(rules, `Sunday\n${text}`)).toMatchObject({
    reason: expect.stringMatching(/^Line 2,.* in doubt/),
  });
});

test.each([
  ['guess,cows,bulls\nAABB,1,0,2,0', /^Line 2,.* 5 columns/],
  ['guess,cows,bulls\nAABB=1,0', /^Line 2,.* 2 columns/],
  ['guess,bulls,cows,note\nAABB,1,1,"oops\nABCD,0,2,', /^Line 2,.* left open/],
  ['guess,bulls,cows,note\nAABB,1,1,"one\ntwo"\nABCX,0,2,', /^Line 4,.*"X"/],
  ['XYZ 1 1 my first\nguess,bulls,cows\nABCD,0,2', /^Line 1,/],
  ['guess,cows,bulls\n,1,0', /^Line 2,.*"guess" is empty/],
  ['1. AABB\n2. ABCD 0 2', /^Line 1,/],
  ['Aabb 1\nAbcd 0 2', /^Line 1,/],
  ['AABB 1 1\n'.repeat(1001), /limit of 1,000 rows/],
  ['\n'.repeat(1_000_001), /limit of 1 MB/],
])('faulty file %# is refused', (text, reason) => {
  expect(readHistory(rules, text)).toMatchObject({ reason: expect.stringMatching(reason) });
});

test('a row number is told from a code of digits', () => {
  const digits = rulesOf('4×10 digits');
  expect(readHistory(digits, '1 0220 1 1\n2. 1 2 3 4 0 1\n5 6 7 8 0 0')).toEqual({
    ok: true,
    value: cluesOf(digits, '0220=1,1 1234=0,1 5678=0,0'),
  });
  expect(readHistory(digits, '1 2 3 4 5 0 1').ok).toBe(false);
});

test('all that is passed over is named', () => {
  const said: string[] = [];
  readHistory(rules, 'Monday\n\nguess,bulls,cows,note\nAABB,1,1,', (each) => said.push(each));
  expect(said).toEqual([
    'Line 1, "Monday", holds no reply, and is passed over.',
    'The column "note" is passed over.',
  ]);
});
