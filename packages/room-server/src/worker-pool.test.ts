import { MessageChannel } from 'node:worker_threads';
import { WorkerJobs, type WorkerPort } from '@paddock/client/workers';
import { createPaddock, type AgentJob } from '@paddock/engine';
import { ManualClock } from '@paddock/storage/testing';
import { expect, onTestFinished, test } from 'vitest';
import { USUAL_LIMITS } from './limits.ts';
import { WorkerPool } from './worker-pool.ts';

/** Its threads are channels to this one, where a role whose name begins with `slow` never answers. */
function openPool() {
  const clock = new ManualClock();
  const [asked, ended]: [string[], number[]] = [[], []];
  const createAgent = async ({ role }: AgentJob) => ({
    move: () => (asked.push(role), role.startsWith('slow') ? new Promise(() => {}) : role),
  });
  const paddock = { ...createPaddock({ plugins: [] }), createAgent };
  const start = (): WorkerPort => {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    new WorkerJobs(async () => paddock, {}).serve(port2);
    return { endpoint: port1, terminate: () => void ended.push(1) };
  };
  const pool = new WorkerPool(start, clock, USUAL_LIMITS);
  const ask = async (role: string, signal = new AbortController().signal): Promise<unknown> => {
    const agent = pool.start({ role, seed: '' } as AgentJob);
    return Promise.resolve(agent.move({}, { signal })).catch(String);
  };
  return { clock, asked, ended, ask };
}

test('a role that is out of time loses its thread to the next in line', async () => {
  const { clock, asked, ended, ask } = openPool();
  const moves = [ask('slow'), ask('slow'), ask('slow')];
  await expect.poll(() => asked).toHaveLength(2);
  expect(await ask('quick')).toBe('quick');
  expect(asked).toEqual(['slow', 'slow', 'quick']);

  clock.advance(USUAL_LIMITS.thinkMs);
  const late = 'Foul: timeout: no answer in 30000 ms';
  expect(await Promise.all(moves.slice(0, 2))).toEqual([late, late]);
  // The time that it has waited for a thread is not its own.
  await expect.poll(() => asked).toHaveLength(4);
  expect(ended).toHaveLength(2);
});

test('secrets are dealt while every other thread is taken, and a withdrawn move frees its own', async () => {
  const { asked, ask } = openPool();
  const wanted = new AbortController();
  for (const role of ['slow', 'slow', 'slower']) void ask(role);
  void ask('slower', wanted.signal);
  await expect.poll(() => asked).toHaveLength(4);
  const waiting = ask('quick');
  expect(await ask('random')).toBe('random');
  expect(asked).not.toContain('quick');
  wanted.abort();
  expect(await waiting).toBe('quick');
});
