import { seededRandom } from '@paddock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, fitsByHand, gameOf, paddock } from '../variants.fixture.ts';
import { explainDeduction } from './deductions.ts';
import { makePuzzle } from './make-puzzle.ts';

test.each(['kids', 'marks', 'lies', 'listed'])(
  'a puzzle of %s has one answer and no spare clue',
  async (name) => {
    const game = await gameOf(name, { puzzle: true });
    const { space } = game;
    const all = [...space.held.codes()].map((code) => space.format(code));
    const property = fc.property(fc.string(), (seed) => {
      const { clues, answer } = makePuzzle(game, seededRandom(seed));
      const leftBy = (rows: typeof clues) =>
        all.filter((code) =>
          rows.every(({ guess, reply }) => fitsByHand(name, code, space.format(guess), reply)),
        );
      expect(leftBy(clues)).toEqual([space.format(answer)]);
      expect(clues.map(({ guess }) => guess)).not.toContainEqual(answer);
      for (const spare of clues.keys())
        expect(leftBy(clues.toSpliced(spare, 1)).length).toBeGreaterThan(1);
    });
    fc.assert(property, { numRuns: 25 });
  },
);

const LOCK = ['682=1,0', '614=0,1', '206=0,2', '738=0,0', '780=0,1'];

test('given clues are the first rows, and use up no guess', async () => {
  const { over, view } = await paddock.replay({
    format: 'paddock-record',
    version: 1,
    game: 'digits',
    options: { length: 3, puzzle: true, maxGuesses: 2 },
    moves: ['secret 042', `clues ${LOCK.join(' ')}`, 'guess 062'],
  });
  expect(over).toBe(false);
  expect(view).toMatchObject({ rows: [...LOCK.map(() => ({ given: true })), { reply: '2,0' }] });
});

test('deductions start from a single row, and end with every place', async () => {
  const game = await gameOf('digits', { length: 3 });
  const clues = LOCK.map((row) => ({ guess: codeOf(game, row.slice(0, 3)), reply: row.slice(4) }));
  const steps = Array.from({ length: 20 }, (_, step) => explainDeduction(game, clues, step));
  expect(steps).toContain('From row 4 (738: 0 Bulls and 0 Cows), the code has no 3, 7 or 8.');
  expect(steps[0]).toMatch(/^From row \d /);
  expect(steps.at(-1)).toBeUndefined();
  expect(
    steps
      .join()
      .match(/\w+ symbol must be \d/g)!
      .toSorted(),
  ).toEqual(['first symbol must be 0', 'second symbol must be 4', 'third symbol must be 2']);
});
