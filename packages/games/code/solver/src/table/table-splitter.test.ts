import { seededRandom } from '@paddock/engine';
import { expect, test } from 'vitest';
import { idealParts } from '../exact/floors.ts';
import { FEWER_PARTS, LARGEST_PART, SQUARED_SIZES, UNCERTAINTY } from '../measure.ts';
import { PlainSplitter } from '../plain-splitter.ts';
import { KINDS, randomGame, randomPosition } from '../random-games.fixture.ts';
import type { Ranked } from '../splitter.ts';
import { TableSplitter } from './table-splitter.ts';

const MEASURES = [
  LARGEST_PART,
  FEWER_PARTS,
  SQUARED_SIZES,
  UNCERTAINTY,
  idealParts({ depth: 6, branching: 5 }),
  {
    ...FEWER_PARTS,
    ofParts: (sizes: readonly number[]) => sizes.filter((size) => size > 2).length,
  },
];
const rounded = (ranked: Ranked[]) =>
  ranked.map(({ guess, cost, isPossible }) => `${guess} ${cost.toFixed(5)} ${isPossible}`);

test.each(KINDS)('the table ranks as the plain path does: %s', async (kind) => {
  const random = seededRandom(kind);
  for (let game = 0; game < 16; game++) {
    const secrets = [12, 60, 160, 320][game % 4]!;
    const rules = await randomGame(kind, random, { secrets, guesses: 120 });
    const [table, plain] = [new TableSplitter(rules), new PlainSplitter(rules)];
    for (const measure of MEASURES) {
      const position = randomPosition(plain, random, random.pick([0, 0, 1, 2]));
      const best = plain.rank(position, measure, { keep: 9 });
      const limit = best.at(-1)!.cost;
      for (const shortlist of [
        { keep: 1 },
        { keep: 5, distinct: true },
        { keep: Infinity, limit },
      ]) {
        expect(rounded(table.rank(position, measure, shortlist))).toEqual(
          rounded(plain.rank(position, measure, shortlist)),
        );
      }
    }
  }
});
