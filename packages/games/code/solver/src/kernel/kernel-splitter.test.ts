import { seededRandom } from '@paddock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idealParts } from '../exact/floors.ts';
import { FEWER_PARTS, LARGEST_PART, SQUARED_SIZES, UNCERTAINTY } from '../measure.ts';
import { PlainSplitter } from '../plain-splitter.ts';
import { rulesOf } from '../rules.fixture.ts';
import { splitSample } from '../sampling/sample-splitter.ts';
import { startOf, type Part, type Ranked } from '../splitter.ts';
import { KernelSplitter } from './kernel-splitter.ts';

const MEASURES = [
  LARGEST_PART,
  FEWER_PARTS,
  SQUARED_SIZES,
  UNCERTAINTY,
  idealParts({ depth: 4, branching: 5 }),
];
const byReply = (parts: Part[]) =>
  Object.fromEntries(parts.map(({ reply, secrets }) => [reply, secrets]));
const rounded = (ranked: Ranked[]) =>
  ranked.map((each) => ({ ...each, cost: each.cost.toPrecision(10) }));

test.each([
  '1×5',
  '2×30',
  '1×64',
  '3×7',
  '4×5',
  '4×5 hard',
  '5×4',
  '6×3',
  '9×2',
  '4×7 no-repeats',
  '6×6 no-repeats',
  '3×8 no-repeats hard',
])('the kernel splits and ranks as the plain path does on %s', (name) => {
  const rules = rulesOf(name);
  const [kernel, plain] = [new KernelSplitter(rules), new PlainSplitter(rules)];
  const property = fc.property(
    fc.string(),
    fc.nat(3),
    fc.constantFrom(...MEASURES),
    (seed, rows, measure) => {
      const random = seededRandom(seed);
      let position = startOf(rules);
      for (let row = 0; row < rows; row++) {
        const guess = rules.hard ? random.pick(position.secrets) : random.below(rules.space.size);
        const parts = kernel.split(position, guess);
        expect(byReply(parts)).toEqual(byReply(plain.split(position, guess)));
        const secret = random.pick(position.secrets);
        position = parts.find(({ secrets }) => secrets.includes(secret)) ?? position;
      }
      for (const shortlist of [{ keep: 1 }, { keep: 6, distinct: true }]) {
        expect(rounded(kernel.rank(position, measure, shortlist))).toEqual(
          rounded(plain.rank(position, measure, shortlist)),
        );
      }
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test('the kernel answers the longest codes as the rules do', () => {
  const rules = rulesOf('16×64');
  const random = seededRandom('long');
  const guess = rules.space.pick(random);
  const shuffled = (kept: number) => [...guess.slice(0, kept), ...guess.slice(kept).toReversed()];
  const sample = Array.from({ length: 170 }, (_, at) =>
    at < 100 ? rules.space.pick(random) : shuffled(at % 17),
  );
  const sizes = (feedback: typeof rules.feedback) =>
    [...splitSample({ ...rules, feedback }, sample)(guess)]
      .filter(Boolean)
      .toSorted((a, b) => a - b);
  const foreign = { reply: rules.feedback.reply.bind(rules.feedback) } as typeof rules.feedback;
  expect(sizes(rules.feedback)).toEqual(sizes(foreign));
});
