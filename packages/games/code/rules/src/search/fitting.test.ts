import { seededRandom } from '@paddock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BullsAndCows } from '../bulls-and-cows/feedback.ts';
import { CodeSpace } from '../code-space.ts';
import type { Clue } from '../code.ts';
import type { GuessingRules } from '../feedback.ts';
import { Budget } from './budget.ts';
import { findConflict, firstMisfit, fittingCodes, judgeClues } from './fitting.ts';

function rulesOf(length: number, symbols: number, repeats = true): GuessingRules {
  const letters = Array.from({ length: symbols }, (_, place) => String.fromCodePoint(65 + place));
  return {
    space: new CodeSpace(letters, length, repeats),
    feedback: new BullsAndCows(length),
    hard: false,
  };
}

const byListing = ({ space, feedback }: GuessingRules, clues: Clue[]) =>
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
    const rules = rulesOf(length, symbols, repeats);
    const { space, feedback } = rules;
    const random = seededRandom(seed);
    const secret = space.pick(random);
    const clues = Array.from({ length: rows }, () => space.pick(random)).map((guess) => ({
      guess,
      reply: random.below(4) === 0 ? random.pick(feedback.replies) : feedback.reply(secret, guess),
    }));
    return { rules, clues };
  });

test('the constraint search finds exactly the codes that fit', () => {
  const property = fc.property(games, ({ rules, clues }) => {
    const found = [...fittingCodes(rules, clues, new Budget(Infinity))];
    expect(found.map(String).toSorted()).toEqual(byListing(rules, clues).map(String));
  });
  fc.assert(property, { numRuns: 300 });
});

test('a conflict is one, and none of its rows can be left out', () => {
  const contradictions = games.filter(({ rules, clues }) => byListing(rules, clues).length === 0);
  fc.assert(
    fc.property(contradictions, ({ rules, clues }) => {
      const rows = findConflict(rules, clues).map((place) => clues[place]!);
      expect(byListing(rules, rows)).toEqual([]);
      for (const place of rows.keys())
        expect(byListing(rules, rows.toSpliced(place, 1))).not.toEqual([]);
    }),
  );
});

test.each([
  [2, 2, ['AB=0,0'], [0]],
  [2, 2, ['AA=0,0', 'BB=0,0'], [0, 1]],
  [5, 6, ['AABBC=0,5', 'DDDDD=0,0', 'BBCAA=0,1'], [0, 2]],
])('%i × %i: %j conflicts in rows %j', (length, symbols, rows, conflict) => {
  const rules = rulesOf(length, symbols);
  const clues = rows
    .map((row) => row.split('='))
    .map(([guess, reply]) => ({
      guess: rules.space.fromSymbols(guess!.split('')),
      reply: reply!,
    }));
  expect(judgeClues(rules, clues).kind).toBe('contradiction');
  expect(findConflict(rules, clues)).toEqual(conflict);
});

test('a question too hard for the budget is not decided', () => {
  const rules = rulesOf(16, 26);
  // As for rules that bring no search of their own, whose codes are tried in order.
  const feedback = Object.create(rules.feedback, { search: { value: undefined } });
  const clues = [{ guess: Array(16).fill(0), reply: '0,0' }];
  expect(judgeClues({ ...rules, feedback }, clues).kind).toBe('undecided');
  expect(judgeClues(rules, clues).kind).toBe('fits');
});
