import { seededRandom } from '@paddock/engine';
import { expect, test } from 'vitest';
import { HeadToHead } from './rating.ts';
import { Standings } from './standings.ts';

function rate(pairingsPerDeal: number, points: number[]) {
  const headToHead = new HeadToHead(pairingsPerDeal);
  points.forEach((each) => headToHead.add(each));
  return headToHead.rating();
}

const repeat = (points: number[], times: number) => Array(times).fill(points).flat();
const shareAt = (elo: number) => 1 / (1 + 10 ** (-elo / 400));

test('75 wins in 100 is 191 Elo, with the Agresti-Coull interval', () => {
  const { difference, low, high } = rate(1, repeat([1, 1, 1, 0], 25));
  expect(difference).toBeCloseTo(190.85);
  expect(shareAt(low)).toBeCloseTo(0.6565, 3);
  expect(shareAt(high)).toBeCloseTo(0.825, 3);
});

test('a clean sweep has no upper bound, and a short one proves nothing', () => {
  expect(rate(2, repeat([1, 1], 50))).toMatchObject({ difference: Infinity, high: Infinity });
  expect(rate(2, repeat([1, 1], 50)).low).toBeGreaterThan(400);
  expect(rate(2, [1, 1]).low).toBeLessThan(0);
  expect(rate(2, [1])).toEqual({ difference: 0, low: -Infinity, high: Infinity });
});

test('pairs that the draws decide leave less doubt than pairs that one side sweeps', () => {
  expect(rate(2, repeat([1, 0, 0, 1], 25)).high).toBeLessThan(30);
  expect(rate(2, repeat([1, 1, 0, 0], 25)).high).toBeGreaterThan(90);
});

test('the interval holds the true difference about 95 times in 100', () => {
  const random = seededRandom('coverage');
  const held = Array.from({ length: 2000 }, () => {
    const { low, high } = rate(
      2,
      Array.from({ length: 100 }, () => Number(random.below(4) > 0)),
    );
    return low < 190.85 && 190.85 < high;
  });
  const share = held.filter(Boolean).length / held.length;
  expect(share).toBeGreaterThan(0.94);
  expect(share).toBeLessThan(0.985);
});

test('a shared first place is a draw, and a forfeit is a loss even if all forfeit', () => {
  const standings = new Standings(['a', 'b', 'c'], 1);
  const played = (merit: number) => ({ merit, score: merit, forfeit: undefined });
  const out = { merit: -Infinity, score: 0, forfeit: 'timeout' };
  standings.add([played(3), played(2), played(1)]);
  standings.add([played(3), played(3), out]);
  standings.add([out, out, out]);
  expect(standings.rows).toMatchObject([
    { wins: 1, draws: 1, losses: 1, forfeits: 1, totalScore: 6 },
    { wins: 0, draws: 1, losses: 2, forfeits: 1, totalScore: 5 },
    { wins: 0, draws: 0, losses: 3, forfeits: 2, totalScore: 1 },
  ]);
});
