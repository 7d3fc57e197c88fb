import { firstMisfit, type CodeGame, type CodeMove, type CodeView } from '@paddock/code-rules';
import type { Role } from '@paddock/engine';
import { describe, expect, test } from 'vitest';
import { assist } from './assist.ts';
import { evaluate } from './evaluate.ts';
import { cluesOf, rulesOf } from './rules.fixture.ts';
import { strategyRole } from './roles.ts';
import { verify } from './verify.ts';

const costing = (cost: (sizes: readonly number[]) => number) =>
  strategyRole({ id: 'own', description: 'A test', cost });

describe('strategyRole', () => {
  test.each<[number, (sizes: readonly number[]) => number]>([
    [919, (sizes) => Math.max(...sizes)],
    [910, (sizes) => -sizes.length],
    [916, (sizes) => sizes.reduce((sum, size) => sum + size * size, 0)],
  ])('a known measure gives its known total, %i', async (total, cost) => {
    expect(await evaluate(rulesOf('4×4'), { strategy: costing(cost) })).toMatchObject({ total });
  });

  test("assist gives Knuth's answer to one bull", async () => {
    const rules = rulesOf('4×6');
    const strategy = costing((sizes) => Math.max(...sizes));
    expect(await assist(rules, cluesOf(rules, 'AABB=1,0'), { strategy })).toMatchObject({
      choices: { 0: { guess: [0, 2, 3, 3] } },
    });
  });

  test('a cost that favours learning nothing still finds every secret', async () => {
    const rules = rulesOf('3×4');
    const { tree } = await evaluate(rules, { strategy: costing((sizes) => sizes.length) });
    expect(verify(rules, tree()).secrets).toBe(64);
  });

  test('a cost that is no number is named', async () => {
    await expect(evaluate(rulesOf('3×4'), { strategy: costing(() => NaN) })).rejects.toThrow(
      'The strategy own gave the cost NaN',
    );
  });
});

describe('any other breaker role', () => {
  const playing = (
    pick: (game: CodeGame, view: CodeView) => readonly number[],
  ): Role<CodeGame> => ({
    id: 'other',
    description: 'A test',
    create: ({ game }) => ({
      move: (view: CodeView): CodeMove => ({ kind: 'guess', code: pick(game, view) }),
    }),
  });
  const first = playing((game, view) =>
    [...game.space.codes()].find((code) => firstMisfit(game.feedback, game.clues(view), code) < 0)!,
  );

  test('is evaluated and gives advice', async () => {
    const rules = rulesOf('4×4');
    expect(await evaluate(rules, { strategy: first })).toMatchObject({ total: 1150, worst: 7 });
    expect(await assist(rules, cluesOf(rules, 'AAAA=0,0'), { strategy: first })).toMatchObject({
      remaining: 81,
      choices: [{ guess: [1, 1, 1, 1], replies: 5 }],
    });
  });

  test.each([
    [[0, 0], 'The strategy other failed (20 guesses in a row ruled nothing out).'],
    [[0], 'The strategy other failed (That is 1 symbol, not 2).'],
  ])('that always guesses %j is stopped', async (code, message) => {
    const strategy = playing(() => code);
    await expect(evaluate(rulesOf('2×3'), { strategy })).rejects.toThrow(message);
  });
});
