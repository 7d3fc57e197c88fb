import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../packages/engine/src/index.ts';
import { openServer, type Client } from '../support/online.ts';
import { checkStates, engine, positionsOf, randomMove } from './reference.ts';

const KILLS = 5;
/** For each person between two kills, so that no game ends early on a fast machine. */
const MOST_MOVES = 10;

const REQUESTS = [
  { game: 'expert', players: ['remote', 'remote'] },
  {
    game: 'carcassonne',
    options: { inns: true, traders: true },
    players: ['remote', 'random', 'remote'],
  },
  { game: 'expert', players: ['remote', 'remote', 'random'], race: true },
];

/** Moves whenever it is asked, and after a restart sends its last move again, as a client in doubt would. */
class Person {
  readonly devices: Client[] = [];
  readonly guesses: string[] = [];
  private last;

  constructor(
    readonly room,
    readonly number: number,
    readonly game,
    private readonly random = seededRandom(`person ${number}`),
  ) {}

  get states() {
    return this.devices.flatMap(({ messages }) => messages).filter(({ type }) => type === 'state');
  }

  async join() {
    this.devices.push(await this.room.join(this.number));
    return this.devices.at(-1);
  }

  play(onMove: () => void) {
    const device = this.devices.at(-1);
    let left = MOST_MOVES;
    const move = () => {
      const { state } = device;
      if (state.turn !== state.seat || state.revision === this.last?.revision || left-- <= 0)
        return;
      this.last = { type: 'move', revision: state.revision, move: this.choose(state) };
      device.send(this.last);
      onMove();
    };
    if (this.last) device.send(this.last);
    device.socket.on('message', move);
    move();
  }

  /** No guess is made twice, so that one which is played twice shows. */
  private choose(state) {
    if (state.view.phase !== 'guess') return randomMove(this.game, state, this.random);
    const letters = String(1000 + this.guesses.length).replace(
      /./g,
      (digit) => 'ABCDEFGHIJ'[digit],
    );
    this.guesses.push(`guess ${letters}`);
    return this.guesses.at(-1);
  }
}

test('kill -9 at any moment loses no announced move, and plays none twice', async () => {
  const server = await openServer();
  const random = seededRandom('kills');
  const people: Person[] = [];
  for (const request of REQUESTS) {
    const room = await server.open(request);
    server.amend(room.room, (save) => (save.sitting.seed = 'kills'));
    const { game } = await engine.setUp(server.stored(room.room).games[0].save);
    for (const [number, seat] of room.seats.entries())
      if (seat) people.push(new Person(room, number, game));
  }
  const idle = await server.open();
  await (await idle.join(0, 'Ann')).plays('secret ABCD');

  for (let kill = 0; kill < KILLS; kill++) {
    const devices = await Promise.all(people.map((person) => person.join()));
    // Or the kill could come before any computer's thread had started.
    const moves = new Map(people.map(({ room }) => [room, 2 + random.below(4)]));
    await new Promise<void>((resolve) => {
      for (const person of people)
        person.play(() => {
          moves.set(person.room, moves.get(person.room) - 1);
          if ([...moves.values()].every((left) => left <= 0)) resolve();
        });
    });
    await sleep(random.below(8));
    await server.kill();
    await Promise.all(devices.map(({ closed }) => closed));
    expect(server.errors()).toBe('');
    await server.restart();
  }

  for (const person of people) await person.join();
  for (const { room, number, game, states, guesses } of people) {
    const { race, games } = server.stored(room.room);
    const { moves } = games[race ? number : 0].save;
    checkStates(game, positionsOf(game, moves), states);
    expect(states.at(-1).revision).toBeGreaterThan(KILLS);
    // Only the last can still be on its way.
    const played = guesses.length > 0 ? moves.filter((move) => move.startsWith('guess')) : [];
    expect([guesses, guesses.slice(0, -1)]).toContainEqual(played);
  }
  expect((await idle.join(0)).state).toMatchObject({
    revision: 2,
    view: { secret: 'ABCD'.split('') },
    company: { members: [{ name: 'Ann' }, { presence: 'invited' }] },
  });
  await (await idle.join(1)).plays('guess ABCD');
  expect((await idle.watcher()).state).toMatchObject({ revision: 3, over: true });
});
