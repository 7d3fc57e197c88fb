import { describe, expect, test, vi } from 'vitest';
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
  ])('%s', async (reason, agent) => {
    const match = await seat(agent, {}, { timeoutMs: 5 });
    expect(await match.run()).toMatchObject({ ranks: [1, 2], forfeits: [{ seat: 1, reason }] });
    expect(match.record().moves.at(-1)).toBe(`forfeit 1 ${reason}`);
  });
});

test('a person has no deadline, and is asked again with the reason', async () => {
  const alarm = vi.fn<() => () => void>(() => () => {});
  const agent: Agent = { move: (_, { refusal }) => (refusal === 'Not that number.' ? 2 : 9) };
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
