import { expect, test } from 'vitest';
import { gameOf } from '../src/playout/comparison.fixture.ts';
import { rngOf } from '../src/search/position.fixture.ts';
import { Learner, untrainedWeights } from './learner.ts';
import { SelfPlay } from './self-play.ts';

test('it learns to expect the ending that a position of self-play led to', async () => {
  const rng = rngOf('learner');
  const weights = untrainedWeights(rng);
  const positions = new SelfPlay(await gameOf('follower-first'), weights).play(rng);
  const game = [positions[20], { scores: [60, 0], holdings: [], isSlip: false }];
  const learner = new Learner(weights);
  const errors = Array.from({ length: 30 }, () => {
    const error = learner.study(game);
    learner.step(0.004);
    return error;
  });
  expect(errors.at(-1)).toBeLessThan(errors[0] / 4);
});
