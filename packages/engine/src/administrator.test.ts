import { describe, expect, test, vi } from 'vitest';
import { checkShape } from './conformance/shape.ts';
import { highestPlugin } from './highest.fixture.ts';
import { createPaddock, type Agent, type Host, type MatchRequest, type Role } from './index.ts';

const never = () => new Promise<never>(() => {});

/** A match of `agent` against the random role. */
function seat(
  agent: Agent,
  traits: Partial<Role> = {},
  request: Partial<MatchRequest> = {},
  host: Partial<Host> = {},
) {
  const roles = [{ id: 'tested', description: '', create: () => agent, ...traits }];
  const paddock = createPaddock({
    plugins: [highestPlugin, { name: 'test', apiVersion: 1, roles }],
    ...host,
  });
  return paddock.createMatch({
    game: 'highest',
    roles: ['random', 'tested'],
    seed: 's',
    ...request,
  });
}

test('a role sees its own views, then the outcome, and is closed', async () => {
  const heard: unknown[] = [];
  const match = await seat(
    {
      move: () => 3,
      observe: (view) => void heard.push(view),
      finish: ({ ranks }) => void heard.push(ranks),
      close: () => void heard.push('closed'),
    },
    {},
    { moves: ['1'] },
  );
  await match.run();
  expect(heard).toEqual([[null], [null, 3], [1, 3, expect.any(Number)], [2, 1], 'closed']);
});

test('a seed gives the same draws whoever plays, and after a resume', async () => {
  const dice = async (roles: string[], moves: string[]) => {
    const drawn = [];
    for (const seed of 'abcdefgh') {
      const match = await seat({ move: () => 1 }, {}, { seed, roles, moves });
      await match.run();
      drawn.push(match.record().moves[2]);
    }
    return drawn;
  };
  const drawn = await dice(['random', 'random'], []);
  expect(new Set(drawn).size).toBeGreaterThan(1);
  expect(await dice(['tested', 'tested'], [])).toEqual(drawn);
  expect(await dice(['random', 'tested'], ['2', '2'])).toEqual(drawn);
});

describe('a role forfeits, with the reason recorded', () => {
  test.each([
    ['illegal move: Not that number.', { move: () => 9 }],
    ['illegal move: That is not a move of this game.', { move: () => 'forfeit 0 cheated' }],
    ['error: Oops', { move: () => Promise.reject(new Error('Oops')) }],
    ['error: Deaf', { move: () => 1, observe: () => Promise.reject(new Error('Deaf')) }],
    ['timeout: no answer in 5 ms', { move: never }],
    ['asleep', { move: never, whyLate: () => 'asleep' }],
    ['timeout: no answer in 5 ms', { move: never, whyLate: () => Promise.reject(new Error()) }],
  ])('%s', async (reason, agent) => {
    const match = await seat(agent, {}, { timeoutMs: 5 });
    expect(await match.run()).toMatchObject({ ranks: [1, 2], forfeits: [{ seat: 1, reason }] });
    expect(match.record().moves.at(-1)).toBe(`forfeit 1 ${reason}`);
  });
});

test('a person has no deadline', async () => {
  const alarm = vi.fn<() => () => void>(() => () => {});
  const agent: Agent = { move: () => 2 };
  const match = await seat(
    agent,
    { interactive: true },
    { roles: ['tested', 'tested'], timeoutMs: 5 },
    { clock: { alarm } },
  );
  expect(await match.run()).toMatchObject({ forfeits: [] });
  expect(alarm).not.toHaveBeenCalled();
});

test('stopping a match withdraws the question and leaves the record unfinished', async () => {
  const stop = new AbortController();
  let question: AbortSignal | undefined;
  const match = await seat({
    move(_, { signal }) {
      question = signal;
      stop.abort();
      return never();
    },
  });
  expect(await match.run(stop.signal)).toBeUndefined();
  expect(question?.aborted).toBe(true);
  expect(match.record().moves).toHaveLength(1);
});

test("revising replaces one seat's moves and keeps the others'", async () => {
  const match = await seat({ move: never }, {}, { moves: ['1', '2', '11'] });
  expect(match.revise(0, ['9']).ok).toBe(false);
  expect(match.revise(0, ['3']).ok).toBe(true);
  expect(match.record().moves).toEqual(['3', '2', '11']);
});

test("a slow role goes to the host's workers, without the match's seed", async () => {
  const jobs: unknown[] = [];
  const workers = { start: (job: unknown) => (jobs.push(job), { move: () => 2 }) };
  const match = await seat({ move: () => 1 }, { slow: true }, {}, { workers });
  await match.run();
  expect(match.record().moves[1]).toBe('2');
  expect(jobs).toMatchObject([
    { role: 'tested', seat: 1, seed: expect.stringMatching(/^\w{64}$/) },
  ]);
});

test('a role that objects is refused before the match starts', async () => {
  await expect(seat({ move: never }, { objection: () => 'Too hard.' })).rejects.toThrow(
    'Too hard.',
  );
  await expect(seat({ move: never }, { family: 'other' })).rejects.toThrow('another kind of game');
});

test('with a deadline any role goes to the workers, whose start is not timed', async () => {
  let alarms = 0;
  const clock = { alarm: () => (alarms++, () => alarms--) };
  const started: unknown[] = [];
  const start = async ({ role }) => {
    started.push({ role, alarms });
    return { move: () => 2 };
  };
  const match = await seat({ move: never }, {}, { timeoutMs: 5 }, { clock, workers: { start } });
  expect(await match.run()).toMatchObject({ forfeits: [] });
  expect(started).toEqual([{ role: 'tested', alarms: 0 }]);
});

test('a program takes a seat only where the host runs programs', async () => {
  await expect(seat({ move: never }, {}, { roles: ['random', 'exec:bot'] })).rejects.toThrow(
    'No other program can take a seat here.',
  );
});

describe('a computer that goes by level', () => {
  const picker = (id: string, move: Agent['move']) => ({
    id,
    description: '',
    create: () => ({ move }),
  });
  const open = (request: Partial<MatchRequest>, best: Agent['move'] = () => 3) => {
    const roles = [picker('one', () => 1), picker('two', () => 2), picker('best', best)];
    const computer = [{ easy: 'one', normal: 'two', hard: 'best' }];
    const presets = [{ id: 'graded', description: '', rules: 'highest', computer }];
    const plugins = [highestPlugin, checkShape({ name: 'graded', apiVersion: 1, roles, presets })];
    return createPaddock({ plugins }).createMatch({
      game: 'graded',
      roles: ['computer', 'computer'],
      ...request,
    });
  };

  test.each([
    ['easy', 'one'],
    [undefined, 'two'],
    ['hard', 'best'],
  ] as const)('at %s is %s', async (level, id) => {
    expect((await open({ level })).roles.map((role) => role.id)).toEqual([id, 'random']);
  });

  test('gives hints at its best, and plays none of them', async () => {
    const match = await open({ level: 'easy' });
    expect(await match.hint(new AbortController().signal)).toEqual({ ok: true, value: 3 });
    expect(match.record().moves).toEqual([]);
  });

  test('whose hint fails or is withdrawn puts no one out', async () => {
    const failing = await open({}, () => Promise.reject(new Error('Oops')));
    expect(await failing.hint(new AbortController().signal)).toEqual({
      ok: false,
      reason: 'There is no hint (error: Oops).',
    });
    expect(await (await open({}, never)).hint(AbortSignal.timeout(1))).toMatchObject({ ok: false });
    expect(failing.record().moves).toEqual([]);
  });
});

test('canUndo looks no further back than it must, and takes nothing back', async () => {
  const match = await seat({ move: never }, {}, { moves: ['1', '3'] });
  const asked = [];
  expect(match.canUndo((by) => asked.push(by) > 0)).toBe(true);
  expect(asked).toEqual([1]);
  expect(match.canUndo(() => false)).toBe(false);
  expect(match.record().moves).toEqual(['1', '3']);
});
