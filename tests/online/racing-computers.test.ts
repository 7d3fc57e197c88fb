// A strategy's guesses follow from the secret, so its marks, their number and its finishing all tell of that.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeRacer } from '../../packages/online/src/presence-words.ts';
import { openServer } from '../support/online.ts';
import { ROOT } from '../support/programs.ts';

/** `knuth` opens with the first, takes three guesses for the second, and runs out on the third. */
const SECRETS = ['AABC', 'ACAD', 'DCDB'];

/** @returns a race whose computers have all finished, and whose one person has not guessed */
async function raceFor(server, secret: string, request: { players: string[] }) {
  const options = { maxGuesses: 3 };
  const room = await server.open({ game: 'kids', options, race: true, ...request });
  server.amend(room.room, (save) => (save.moves = [`secret ${secret}`]));
  const seat = request.players.indexOf('remote');
  const watcher = await room.watcher();
  const unfinished = () =>
    server.stored(room.room).games.filter(({ save }) => save.sitting.status !== 'finished');
  await expect.poll(unfinished, { interval: 10 }).toHaveLength(1);
  const [latecomer, racer] = [await room.watcher(), await room.join(seat)];
  for (const each of [watcher, latecomer])
    await each.until(({ company }) => company.members[seat].presence === 'here');
  return { watcher, latecomer, racer };
}

/** All but the game's random name and the clock. */
function toldTo({ messages }) {
  return messages.map((message) => ({ ...message, id: undefined, time: undefined }));
}

test('whatever the secret is, a race with computers looks the same until a person guesses', async () => {
  const server = await openServer('--plugin', join(ROOT, 'examples/plugins/middle.ts'));
  for (const request of [
    { players: ['knuth', 'remote', 'middle', 'random'] },
    { players: ['middle', 'remote'] },
    ...['easy', 'normal', 'hard'].map((level) => ({ players: ['remote', 'computer'], level })),
  ]) {
    const races = await Promise.all(SECRETS.map((secret) => raceFor(server, secret, request)));
    const [first, ...others] = races.map((devices) => Object.values(devices).map(toldTo));
    expect(others).toEqual([first, first]);
  }
});

test("a computer's marks are shown, and count, once the race is over", async () => {
  const { racer, watcher } = await raceFor(await openServer(), 'ACAD', {
    players: ['knuth', 'remote'],
  });
  await racer.plays('guess AAAA', 'guess BBBB');
  const { company } = await watcher.until(
    (state) => state.company.race.racers[1].marks.length === 2,
  );
  expect(company.race.racers.map(describeRacer)).toEqual(['plays unseen', '2 guesses']);

  await racer.plays('guess ACAD');
  for (const each of [racer, watcher]) {
    const { race } = (await each.sees({ over: true })).company;
    expect(race).toMatchObject({ winner: 0, secret: 'ACAD' });
    expect(race.racers[0]).toEqual({
      marks: ['●○○·', '●○··', '●●●●'],
      status: 'broken',
      wins: 1,
      hidden: false,
    });
  }
});
