import { CodeSpace } from '@paddock/code-rules';
import { expect, test } from 'vitest';
import { PegRow } from './peg-row.ts';

const empty = (repeats = true) => PegRow.empty(new CodeSpace(['A', 'B', 'C', 'D'], 3, repeats));

test('a peg spins both ways, and skips the symbols that may not repeat', () => {
  expect(empty().spin(1).moveTo(1).spin(-1).moveTo(9).spin(-1).spin(1).code).toEqual([0, 3, 0]);
  expect(empty(false).put(0, 1).spin(1).code).toEqual([0, 1, 2]);
});

test('a held peg outlasts a guess, a recall and typing around it', () => {
  const next = empty().put(0, 1, 2).toggleHold(1).next();
  expect(next.pegs).toEqual([null, 1, null]);
  expect(next.code).toBeUndefined();
  expect(next.recall([3, 3, 3]).code).toEqual([3, 1, 3]);
  expect(next.put(2, 0).code).toEqual([2, 1, 0]);
  expect(next.put(2, 0).erase().erase().pegs).toEqual([null, 1, null]);
});

test('a whole guess is taken as it is typed, whatever is held', () => {
  expect(empty().put(0, 1, 2).toggleHold(1).next().put(3, 2, 0).code).toEqual([3, 2, 0]);
});
