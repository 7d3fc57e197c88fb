import { seededRandom } from '@paddock/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { assist } from './assist.ts';
import { breakerFor } from './breaker.ts';
import { evaluate, evaluateWith } from './evaluate.ts';
import { KernelSplitter } from './kernel/kernel-splitter.ts';
import { cluesOf, rulesOf } from './rules.fixture.ts';
import { findStrategy } from './strategies.ts';
import { verify } from './verify.ts';
import { SolverPool } from './solver-pool.ts';

const PAIRS_A_MS = 1_000_000;

/** A clock that only ranking moves, by the pairs of a secret and a guess that it is asked about. */
function workClock() {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  const rank = Reflect.get(KernelSplitter.prototype, 'rank');
  vi.spyOn(KernelSplitter.prototype, 'rank').mockImplementation(function (
    this: KernelSplitter,
    ...terms
  ) {
    now += (terms[0].secrets.length * this.rules.space.size) / PAIRS_A_MS;
    return rank.apply(this, terms);
  });
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['lookahead', '8×5', ''],
  ['lookahead', '8×5 hard', 'AABBCCDE=2,3'],
  ['lookahead', '5×8', 'AABBC=1,1'],
  ['optimal', '4×10', ''],
])('%s on %s keeps to its budget for a guess', async (strategy, name, rows) => {
  const rules = rulesOf(name);
  const clues = cluesOf(rules, rows);
  workClock();
  await assist(rules, clues, { strategy, thinkMs: 300 });
  const afterAssist = Date.now();
  await breakerFor(rules, findStrategy(strategy), seededRandom(''), 300).guess([clues]);
  expect(afterAssist).toBeLessThan(400);
  expect(Date.now() - afterAssist).toBeLessThan(400);
});

test.each(['lookahead', 'optimal'])(
  '%s keeps to its budget, and gives a whole tree',
  async (strategy) => {
    const rules = rulesOf('4×10 hard');
    workClock();
    const { total, proven, tree } = await evaluate(rules, { strategy, thinkMs: 150 });
    expect(Date.now()).toBeLessThan(200);
    expect([proven, verify(rules, tree()).total]).toEqual([false, total]);
  },
);

test('a search that is stopped before its first guess gives a whole tree', async () => {
  const rules = rulesOf('4×6');
  const stopped = new SolverPool();
  const evaluation = evaluateWith(() => stopped, rules, { strategy: 'lookahead' });
  stopped.stop();
  expect(verify(rules, (await evaluation).tree()).secrets).toBe(1296);
});

test('a sample is as small as its budget needs, unless the strategy does not go by the clock', async () => {
  const rules = rulesOf('8×26');
  const clues = cluesOf(rules, 'ABCDEFGH=1,2');
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  const hurried = await assist(rules, clues, { strategy: 'lookahead', thinkMs: 10 });
  expect(hurried).toMatchObject({ remaining: null, sampled: 100 });
  expect(await assist(rules, clues, { thinkMs: 10 })).toEqual(await assist(rules, clues));
});
