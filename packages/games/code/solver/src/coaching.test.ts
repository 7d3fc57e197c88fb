import { firstMisfit, type Clue } from '@paddock/code-rules';
import { seededRandom } from '@paddock/engine';
import { describe, expect, test } from 'vitest';
import { assist } from './assist.ts';
import { breakerFor } from './breaker.ts';
import { cluesOf, rulesOf } from './rules.fixture.ts';
import { review } from './review.ts';
import { findStrategy } from './strategies.ts';

describe('assist', () => {
  const advise = (name: string, rows: string, strategy?: string) =>
    assist(rulesOf(name), cluesOf(rulesOf(name), rows), { strategy });

  test("the opening, and Knuth's answer to one bull", async () => {
    expect(await advise('4×6', '')).toMatchObject({
      remaining: 1296,
      choices: { 0: { guess: [0, 0, 1, 1], worstLeft: 256, replies: 13 }, length: 5 },
    });
    expect(await advise('4×6', 'AABB=1,0')).toMatchObject({
      remaining: 256,
      choices: { 0: { guess: [0, 2, 3, 3], worstLeft: 44 } },
    });
    expect(await advise('4×6', '', 'optimal')).toMatchObject({
      choices: { 0: { guess: [0, 0, 1, 2] } },
    });
  });

  test('a game that is won has one code left', async () => {
    expect(await advise('4×6', 'FEED=4,0')).toMatchObject({
      remaining: 1,
      examples: [[5, 4, 4, 3]],
    });
  });

  test.each([
    ['2×2', 'AB=0,0', [0]],
    ['2×2', 'AA=0,0 BB=0,0', [0, 1]],
    ['4×6', 'AABB=1,0 ABCD=3,1', [1]],
    ['5×6', 'AABBC=0,5 BBCAA=0,1', [0, 1]],
    ['8×26', 'AAAAAAAA=5,0 ZZZZZZZZ=0,0 BBBBBBBB=4,0', [0, 2]],
  ])('%s: %s conflicts', async (name, rows, conflict) => {
    expect(await advise(name, rows)).toEqual({ kind: 'conflict', rows: conflict });
  });

  test('on a huge game it counts what it can, and says when it has sampled', async () => {
    expect(await advise('8×26', 'AAAAAAAA=7,0')).toMatchObject({
      remaining: 8 * 25,
      sampled: null,
    });
    expect(await advise('8×26', 'ABCDEFGH=1,2')).toMatchObject({
      remaining: null,
      sampled: expect.any(Number),
    });
  });
});

test.each(['8×26', '9×12 no-repeats hard', '16×3'])(
  'sampling breaks a code of %s with legal guesses',
  async (name) => {
    const rules = rulesOf(name);
    const random = seededRandom(name);
    const secret = rules.space.pick(random);
    const breaker = breakerFor(rules, findStrategy('knuth'), random);
    const clues: Clue[] = [];
    while (clues.at(-1)?.reply !== rules.feedback.win) {
      const guess = await breaker.guess([clues]);
      expect(rules.space.check(guess).ok).toBe(true);
      expect(rules.hard && firstMisfit(rules.feedback, clues, guess) >= 0).toBe(false);
      expect(clues.push({ guess, reply: rules.feedback.reply(secret, guess) })).toBeLessThanOrEqual(
        18,
      );
    }
  },
);

describe('review', () => {
  const rules = rulesOf('4×6');

  test('counts, bits, luck, and the cost against optimal play', () => {
    const [first, wasted, last] = review(rules, cluesOf(rules, 'AABB=0,4 AABB=0,4 BBAA=4,0'));
    // The best that can follow AABB is 5702, against 5625.
    expect(first).toMatchObject({
      before: 1296,
      after: 1,
      best: [0, 0, 1, 2],
      contradicts: null,
      givenAway: 77 / 1296,
    });
    expect(first?.bits).toBeCloseTo(Math.log2(1296));
    expect(first?.expectedBits).toBeCloseTo(2.885, 3);
    expect(first?.skill).toBeCloseTo(2.885 / 3.057, 3);
    expect(first?.luck).toBeCloseTo(10.34 - 2.885, 2);
    expect(wasted).toMatchObject({
      bits: 0,
      skill: 0,
      contradicts: 0,
      givenAway: 1,
      best: [1, 1, 0, 0],
    });
    expect(last).toMatchObject({ skill: 1, luck: 0, contradicts: null, givenAway: 0 });
  });

  test('a large game has no cost', () => {
    expect(review(rulesOf('5×8'), cluesOf(rulesOf('5×8'), 'AABBC=1,1'))).toMatchObject([
      { before: 32768, givenAway: null },
    ]);
  });
});
