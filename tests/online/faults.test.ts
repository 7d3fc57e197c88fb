import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refusal, sentence } from '../support/online.ts';
import { ROOT } from '../support/programs.ts';
import { openBusyServer } from './busy-server.ts';

const PLUGIN = ['--plugin', join(ROOT, 'tests/fixtures/rooms/faulty.mjs')];
const game = 'faulty';

test('rules that throw stop their own room, and only the log says why', async () => {
  const server = await openBusyServer(...PLUGIN);
  for (const part of ['apply', 'view', 'scores', 'next']) {
    const room = await server.open({ game });
    const [ann, watcher] = [await room.join(0), await room.watcher()];
    ann.send({ type: 'move', move: part });
    for (const client of [ann, watcher]) {
      expect(await client.closed).toBe(4000);
      expect(client.messages.at(-1)).toEqual(refusal('The game has failed'));
      expect(client.texts.join()).not.toContain('The secret is');
    }
    await expect.poll(server.errors).toContain(`${room.room} has failed: The secret is 42`);
    if (part === 'apply') await (await room.join(0)).plays('pass');
    await server.playsOn();
  }

  const players = ['remote', 'remote'];
  expect(await server.post({ game, players, options: { broken: true } })).toEqual({
    status: 500,
    body: { error: sentence('its log says why') },
  });
  for (const change of [{ options: { broken: true } }, { game: 'uninstalled' }]) {
    const { room, watch } = await server.open({ game });
    server.amend(room, (save) => Object.assign(save, change));
    expect(await server.turnedAway(room, watch.key)).toEqual({
      code: 4000,
      messages: [refusal('The game has failed')],
    });
  }
  await server.playsOn();
});

test('a failure that no handler can catch does not end the server', async () => {
  const server = await openBusyServer(...PLUGIN);
  (await (await server.open({ game })).join(0)).send({ type: 'move', move: 'promise' });
  await expect.poll(server.errors).toContain('A promise was broken.');
  await server.playsOn();
});

test('a role that fails forfeits, and one that never answers holds up no other', async () => {
  const server = await openBusyServer(...PLUGIN);
  const against = async (role: string) =>
    (await server.open({ game, players: [role, 'remote'] })).join(1);
  for (const role of ['thrower', 'quitter'])
    await (await against(role)).sees({ outcome: { ranks: [2, 1], forfeits: [{ seat: 0 }] } });

  // More rooms than there are threads.
  const waiting = [];
  for (let rooms = 0; rooms < 6; rooms++) waiting.push(await against('sleeper'));
  const maker = await (await server.open({ players: ['remote', 'consistent'] })).join(0);
  await maker.plays('secret AAAB');
  await maker.sees({ view: { ending: 'broken' } });

  // Nor does a busy loop, which cannot be asked to stop.
  waiting.push(await against('looper'));
  await (await (await server.open({ players: ['computer', 'remote'] })).join(1)).sees({ turn: 1 });
  await server.playsOn();
  expect(await waiting.at(-2).ask({ type: 'resign' })).toMatchObject({ over: true });
  await server.kill('SIGTERM');
  expect(await waiting.at(-1).closed).toBe(1012);
});

test('the moves of one position are listed once, however often they are asked for', async () => {
  const server = await openBusyServer(...PLUGIN);
  const room = await server.open({ game });
  const [phone, laptop, bo] = [await room.join(0), await room.join(0), await room.join(1)];
  for (const device of [phone, phone, laptop])
    expect((await device.ask({ type: 'text' })).text.moves).toEqual(['pass 1']);
  expect((await bo.ask({ type: 'text' })).text.moves).toEqual([]);
  await phone.plays('pass');
  await bo.sees({ text: { moves: ['pass 2'] } });
});
