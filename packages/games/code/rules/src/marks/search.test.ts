import { seededRandom } from '@paddock/engine';
import { expect, test } from 'vitest';
import { repliesTo } from '../feedback.ts';
import { Budget } from '../search/budget.ts';
import { fittingCodes } from '../search/fitting.ts';
import { fitsByHand, gameOf } from '../variants.fixture.ts';

test.each([true, false])(
  'the search behind lies finds just the codes that fit (repeats: %s)',
  async (repeats) => {
    const game = await gameOf('lies', { repeats });
    const { space, feedback } = game;
    const random = seededRandom('lies');
    const codes = [...space.codes()].map((code) => space.format(code));
    for (let trial = 0; trial < 300; trial++) {
      const secret = space.pick(random);
      const clues = Array.from({ length: trial % 6 }, () => {
        const guess = space.pick(random);
        const replies =
          random.below(5) === 0 ? feedback.replies : repliesTo(feedback, secret, guess);
        return { guess, reply: random.pick(replies) };
      });
      const found = [...fittingCodes(game, clues, new Budget(Infinity))];
      expect(found.map((code) => space.format(code)).toSorted()).toEqual(
        codes.filter((code) =>
          clues.every(({ guess, reply }) => fitsByHand('lies', code, space.format(guess), reply)),
        ),
      );
    }
  },
);
