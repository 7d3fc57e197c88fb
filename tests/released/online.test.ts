// Version 1 of the protocol as 0.2.0 spoke it, and the rooms that it left on disk.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startListening } from '../../scripts/programs.ts';
import { homeFile } from '../support/home.ts';
import { apiOf, Client, openServer, SERVER } from '../support/online.ts';
import { lines } from '../support/programs.ts';
import { clockAt, fixture, like, openFixtures, SECOND } from './support.ts';

/** What the server answered when each of its rooms was opened. */
const ROOMS = fixture('rooms.json', SECOND);

const QUICKLY = { interval: 5 };

function answersTo({ messages }: Client) {
  return messages.filter(({ type }) => ['refused', 'hint', 'pong'].includes(type));
}

test.each<{ name: string; request: object; steps }>(fixture('online.json', SECOND))(
  'in $name, two players and a watcher are told the same',
  async ({ request, steps }) => {
    const room = await (await openServer()).open(request);
    const devices = [await room.join(0, 'Ann'), await room.join(1, 'Bo'), await room.watcher()];
    const answers = devices.map(() => []);
    for (const { by, send, answer, sees } of steps) {
      devices[by]?.send(send);
      if (answer) answers[by].push(like(answer));
      await expect.poll(() => devices.map(answersTo), QUICKLY).toEqual(answers);
      // These are the fields that the step changed for each device.
      await expect.poll(() => devices.map(({ state }) => state), QUICKLY).toEqual(sees.map(like));
    }
  },
);

/** Serves a stored folder on the day that it was left, as rooms expire. */
async function serve(data: string) {
  const fixtures = openFixtures(SECOND);
  for (const [name, value] of Object.entries(clockAt(SECOND.today))) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await startListening(SERVER, '--port', '0', '--data', join(fixtures.folder, data));
  onTestFinished(() => server.stop('SIGKILL'));
  const enter = ({ room, seats }, seat: number) =>
    Client.join(server.address, room, seats[seat].key);
  return { ...fixtures, ...apiOf(server.address), enter };
}

test("a server's rooms go on with their keys, names, terms and seeds", async () => {
  const { enter, health } = await serve('server');
  expect(await health()).toMatchObject({ rooms: 5 });

  const bo = await enter(ROOMS.ordinary, 1);
  expect(bo.state).toMatchObject({
    revision: 3,
    view: { secret: null, rows: [{ reply: '1,0' }] },
    company: { hints: true, members: [{ name: 'Ann' }, { name: 'Bo' }] },
  });
  await bo.plays('guess FADE');
  expect(bo.state.record.moves).toEqual(['secret FADE', 'guess AABB', 'guess FADE']);

  const { state } = await enter(ROOMS.finished, 0);
  expect(state.record.moves).toEqual(['secret ABCD', 'guess AABB', 'guess ABCD']);

  const ann = await enter(ROOMS.carcassonne, 0);
  expect(ann.state).toMatchObject({ options: { inns: true }, turn: 0, view: { drawn: '15' } });
  await ann.plays('place -1,-1 90', 'follower none');
  const { view } = await ann.until((now) => now.view.tiles.length === 5);
  expect(view.tiles[4].index).toBe('I10');
});

test('a race goes on, and is won against the computer that had finished', async () => {
  const { enter } = await serve('server');
  const [ann, cy] = [await enter(ROOMS.race, 0), await enter(ROOMS.race, 1)];
  for (const racer of [cy, ann]) await racer.plays('guess BRICK');
  const { race, members } = (await ann.sees({ over: true })).company;
  expect(race).toMatchObject({ winner: 1, secret: 'BRICK' });
  expect(race.racers.map(({ marks }) => marks.length)).toEqual([2, 2, 4]);
  expect(members.map(({ name }) => name)).toEqual(['Ann', 'Cy', null]);
});

test("a terminal's link leads back to its seat, and the room that it served is whole", async () => {
  const { address, folder, run } = await serve('server');
  cpSync(join(folder, 'home'), homeFile(''), { recursive: true });
  const links = readdirSync(homeFile('seats')).map((name) => homeFile(`seats/${name}`));
  const [hosted] = links
    .map((path) => JSON.parse(readFileSync(path, 'utf8')))
    .filter((link) => link.hosted);
  // Only one link is left for `join` to choose, and it is given the port of this test's server.
  for (const path of links) {
    const link = JSON.parse(readFileSync(path, 'utf8'));
    if (link.room !== ROOMS.ordinary.room) rmSync(path);
    else writeFileSync(path, JSON.stringify({ ...link, server: address }));
  }
  expect(run('paddock join', lines('FADE')).stdout).toContain('FADE in 2 guesses');

  const { enter } = await serve('home/hosted/4301');
  const { state } = await enter({ room: hosted.room, seats: [hosted] }, 0);
  expect(state).toMatchObject({ game: 'mastermind', seat: 0, view: { secret: 'RGBY'.split('') } });
});
