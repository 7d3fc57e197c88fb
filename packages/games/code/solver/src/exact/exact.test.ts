import type { Clue, Code, Feedback, GuessingRules } from '@paddock/code-rules';
import { seededRandom } from '@paddock/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { newCheckpoint } from '../checkpoint.ts';
import { evaluate, evaluateWith } from '../evaluate.ts';
import { isLegal } from '../legal.ts';
import { PlainSplitter } from '../plain-splitter.ts';
import { rulesOf } from '../rules.fixture.ts';
import { KINDS, randomGame, randomPosition } from '../random-games.fixture.ts';
import type { SolverJobs } from '../solver-jobs.ts';
import { proverFor, splitterFor } from '../splitter-for.ts';
import { startOf } from '../splitter.ts';
import { verify } from '../verify.ts';
import { SolverPool, type SolverWorker } from '../solver-pool.ts';
import { bestTree } from './best-tree.ts';
import { ANY_DEPTH } from './floors.ts';

afterEach(() => vi.restoreAllMocks());

/** The reference: brute force, with no pruning, no transposition table and no symmetry. */
function leastTotal(rules: GuessingRules, secrets: Code[], clues: Clue[], depth: number): number {
  if (depth === 0) return Infinity;
  if (secrets.length === 1) return 1;
  const legal = [...rules.space.codes()].filter((code) => isLegal(rules, clues, code));
  const totals = legal.map((guess) => {
    const replies = secrets.map((secret) => rules.feedback.reply(secret, guess));
    if (new Set(replies).size === 1) return Infinity;
    return [...new Set(replies)]
      .filter((reply) => reply !== rules.feedback.win)
      .reduce((sum, reply) => {
        const part = secrets.filter((_, at) => replies[at] === reply);
        return sum + leastTotal(rules, part, [...clues, { guess, reply }], depth - 1);
      }, secrets.length);
  });
  return Math.min(...totals);
}

test.each(KINDS)('optimal agrees with trying everything, on small games: %s', async (kind) => {
  const random = seededRandom(kind);
  for (let game = 0; game < 30; game++) {
    const rules = await randomGame(kind, random, { secrets: 12, guesses: 6 });
    const maxDepth = random.pick([2, 3, 4]);
    const least = leastTotal(rules, [...rules.space.secrets.codes()], [], maxDepth);
    const found = await evaluate(rules, { strategy: 'optimal', maxDepth }).then(
      ({ tree, proven }) => `${verify(rules, tree()).total} ${proven}`,
      (error) => error.message,
    );
    expect(found).toMatch(Number.isFinite(least) ? `${least} true` : /^No strategy finds/);
  }
});

test.each(KINDS)("the kernel's search finds the plain search's tree: %s", async (kind) => {
  const random = seededRandom(`plain ${kind}`);
  for (let game = 0; game < 20; game++) {
    const rules = await randomGame(kind, random, { secrets: 72, guesses: 80 });
    const [table, plain] = [splitterFor(rules), new PlainSplitter(rules)];
    // In every other game the transposition table is too small, and must evict entries.
    const provers = [proverFor(table, game % 2 === 0 ? 1e8 : 0), proverFor(plain, 1e8)] as const;
    // The search is slow, by any method, where guesses tell little.
    const rows = plain.branching < 5 ? 2 : 0;
    for (const depth of [ANY_DEPTH, 3, 4]) {
      const position = randomPosition(plain, random, rows + random.below(2));
      const opening = random.pick([undefined, random.pick(position.secrets)]);
      expect(bestTree(table, provers[0], position, { depth, opening })).toEqual(
        bestTree(plain, provers[1], position, { depth, opening }),
      );
    }
  }
});

test.each([
  ['3×5', (reply: string) => reply],
  ['4×4 hard', (reply: string) => reply],
  ['3×5 no-repeats', (reply: string) => reply],
  ['3×3', (reply: string) => (reply === '3,0' ? reply : reply.charAt(0))],
])('%s gets the same tree with symmetry as without', (name, shorten) => {
  const { feedback: scored, ...terms } = rulesOf(name);
  const reply = (secret: Code, guess: Code) => shorten(scored.reply(secret, guess));
  const [mirrored, blind] = [true, false].map((goesByScore) => {
    const rules = { ...terms, feedback: { win: scored.win, reply, goesByScore } as Feedback };
    const splitter = splitterFor(rules);
    return bestTree(splitter, proverFor(splitter, 1e8), startOf(rules), {});
  });
  expect(mirrored).toHaveProperty('total');
  expect(mirrored).toEqual(blind);
});

/** Three threads on which any position of over 20 secrets takes too long, and which stop after so many proofs. */
function slowPool(proofs: number) {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  return (jobs: SolverJobs) => {
    const worker: SolverWorker = Object.create(jobs, {
      prove: {
        async value(...[position, question]: Parameters<SolverJobs['prove']>) {
          // Answers come out of order.
          for (let turns = position.secrets.length % 5; turns > 0; turns--) await Promise.resolve();
          if (position.secrets.length > 20) return (now += 60_000) && 'out-of-time';
          if (--proofs === 0) pool.stop();
          return jobs.prove(position, { ...question, deadline: Infinity });
        },
      },
    });
    const pool = new SolverPool(worker, worker, worker);
    pool.threads = 3;
    return pool;
  };
}

test.each([
  ['3×5', {}],
  ['4×4', { opening: [0, 0, 1, 2] }],
])('%s, divided and stopped again and again, ends in the same tree', async (name, terms) => {
  const rules = rulesOf(name);
  const settings = { strategy: 'optimal', ...terms };
  const whole = await evaluate(rules, settings);
  const checkpoint = newCheckpoint();
  let evaluation;
  let runs = 0;
  do {
    evaluation = await evaluateWith(slowPool(12), rules, settings, checkpoint);
    expect(verify(rules, evaluation.tree()).total).toBe(evaluation.total);
  } while (!evaluation.proven && ++runs < 200);
  expect(runs).toBeGreaterThan(2);
  expect(evaluation.proven).toBe(true);
  expect(evaluation.tree()).toEqual(whole.tree());
  expect([...checkpoint.findings.keys()]).toEqual(['']);
});
