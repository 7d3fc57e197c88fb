import { expect, test } from 'vitest';
import { drawByWeight } from './chance.ts';
import { deriveSeed, seededRandom } from './random.ts';

// The vectors come from a separate implementation. If they change, so does every seeded game.
test('a seed gives a fixed stream', () => {
  const random = seededRandom('paddock');
  expect(Array.from({ length: 4 }, () => random.below(2 ** 32))).toEqual([
    377208498, 4052156934, 1527445840, 1078953659,
  ]);
  expect(deriveSeed('paddock', 'seat', 0)).toBe(
    '8ba53162fa4e1134f8bd5dea7cf8bc2b880ec475e85e18bd273ca7a66590788b',
  );
});

test('a bound that does not divide 2^32 favours no result', () => {
  const random = seededRandom('fair');
  const low = Array.from({ length: 3000 }, () => random.below(3 * 2 ** 30)).filter(
    (value) => value < 2 ** 30,
  );
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});

test('chance follows the weights', () => {
  const random = seededRandom('weights');
  const draws = [0, 1, 3].map((weight) => ({ move: weight, weight }));
  const drawn = Array.from({ length: 2000 }, () => drawByWeight(draws, random));
  expect(drawn).not.toContain(0);
  expect(drawn.filter((move) => move === 3).length / 2000).toBeCloseTo(0.75, 1);
});
