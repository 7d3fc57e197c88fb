import { seededRandom } from '@paddock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BullsAndCows } from '../bulls-and-cows/feedback.ts';
import { CodeSpace } from '../code-space.ts';
import type { Clue } from '../code.ts';
import type { Puzzle } from '../feedback.ts';
import { Budget } from './budget.ts';
import { findConflict, firstMisfit, fittingCodes, judgeClues } from './fitting.ts';

function puzzleOf(length: number, symbols: number, repeats = true): Puzzle {
  const letters = Array.from({ length: symbols }, (_, place) => String.fromCodePoint(65 + place));
  return {
    space: new CodeSpace(letters, length, repeats),
    feedback: new BullsAndCows(length),
    hard: false,
  };
}

const byListing = ({ space, feedback }: Puzzle, clues: Clue[]) =>
  [...space.codes()].filter((code) => firstMisfit(feedback, clues, code) < 0);

/** Small games whose replies are mostly true of one secret. */
const games = fc
  .record({
    length: fc.integer({ min: 1, max: 4 }),
    symbols: fc.integer({ min: 4, max: 5 }),
    repeats: fc.boolean(),
    rows: fc.nat(5),
    seed: fc.string(),
  })
  .map(({ length, symbols, repeats, rows, seed }) => {
    const puzzle = puzzleOf(length, symbols, repeats);
    const { space, feedback } = puzzle;
    const random = seededRandom(seed);
    const secret = space.pick(random);
    const clues = Array.from({ length: rows }, () => space.pick(random)).map((guess) => ({
      guess,
      reply: random.below(4) === 0 ? random.pick(feedback.replies) : feedback.reply(secret, guess),
    }));
    return { puzzle, clues };
  });

test('the constraint search finds exactly the codes that fit', () => {
  const property = fc.property(games, ({ puzzle, clues }) => {
    const found = [...fittingCodes(puzzle, clues, new Budget(Infinity))];
    expect(found.map(String).toSorted()).toEqual(byListing(puzzle, clues).map(String));
  });
  fc.assert(property, { numRuns: 300 });
});

test('a conflict is one, and none of its rows can be left out', () => {
  const contradictions = games.filter(({ puzzle, clues }) => byListing(puzzle, clues).length === 0);
  fc.assert(
    fc.property(contradictions, ({ puzzle, clues }) => {
      const rows = findConflict(puzzle, clues).map((place) => clues[place]!);
      expect(byListing(puzzle, rows)).toEqual([]);
      for (const place of rows.keys())
        expect(byListing(puzzle, rows.toSpliced(place, 1))).not.toEqual([]);
    }),
  );
});

test.each([
  [2, 2, ['AB=0,0'], [0]],
  [2, 2, ['AA=0,0', 'BB=0,0'], [0, 1]],
  [5, 6, ['AABBC=0,5', 'DDDDD=0,0', 'BBCAA=0,1'], [0, 2]],
])('%i × %i: %j conflicts in rows %j', (length, symbols, rows, conflict) => {
  const puzzle = puzzleOf(length, symbols);
  const clues = rows
    .map((row) => row.split('='))
    .map(([guess, reply]) => ({
      guess: puzzle.space.fromSymbols(guess!.split('')),
      reply: reply!,
    }));
  expect(judgeClues(puzzle, clues).kind).toBe('contradiction');
  expect(findConflict(puzzle, clues)).toEqual(conflict);
});

test('a question too hard for the budget is not decided', () => {
  const puzzle = puzzleOf(16, 26);
  // As for rules that bring no search of their own, whose codes are tried in order.
  const feedback = Object.create(puzzle.feedback, { search: { value: undefined } });
  const clues = [{ guess: Array(16).fill(0), reply: '0,0' }];
  expect(judgeClues({ ...puzzle, feedback }, clues).kind).toBe('undecided');
  expect(judgeClues(puzzle, clues).kind).toBe('fits');
});
