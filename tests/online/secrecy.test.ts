import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deriveSeed, seededRandom } from '../../packages/engine/src/index.ts';
import { openServer, type Client } from '../support/online.ts';
import { checkFields, checkStates, engine, positionsOf, randomMove } from './reference.ts';

const PEOPLE = ['remote', 'remote'];
const EXPANDED = { farmers: true, river: true, inns: true, traders: true, abbot: true };

/** A room whose people are all there, and whose seed is the test's, so that its game is the same each time. */
async function sitDown(server, request) {
  const room = await server.open(request);
  const { members, watchKeyHash, games } = server.stored(room.room);
  const seed = deriveSeed('secrecy', JSON.stringify(request));
  server.amend(room.room, (save) => (save.sitting.seed = seed));
  const keys = [...room.seats, room.watch].flatMap((each) => each?.key ?? []);
  const hashes = [watchKeyHash, ...members.flatMap(({ keyHash }) => keyHash ?? [])];
  const people: Client[] = [];
  for (const [number, seat] of room.seats.entries()) if (seat) people.push(await room.join(number));
  const watcher = await room.watcher();
  const devices = [...people, watcher];
  for (const reader of [people.at(-1), watcher]) reader.send({ type: 'text' });
  return {
    room,
    people,
    watcher,
    devices,
    keys,
    game: (await engine.setUp(games[0].save)).game,
    random: seededRandom(seed),
    secrets: [seed, games[0].save.sitting.seed, ...keys, ...hashes],
    moves: (place = 0) => server.stored(room.room).games[place].save.moves,
    file: () => readFileSync(server.fileOf(room.room), 'utf8'),
    async reconnect(place: number) {
      people[place].socket.terminate();
      people[place] = await room.join(people[place].state.company.you);
      devices.push(people[place]);
    },
  };
}

async function act(client: Client, message: object) {
  const { revision } = client.state;
  client.send(message);
  return client.until((state) => state.revision > revision);
}

/** Has each of them refused, since a refusal's words could tell a secret too. */
async function makeMistakes(clients: Client[]) {
  const isRefusal = ({ type }) => type === 'refused';
  for (const client of clients) {
    const before = client.messages.filter(isRefusal).length;
    for (const move of ['guess ?', 'reveal AAAA', 'draw 1']) client.send({ type: 'move', move });
    await client.until(() => client.messages.filter(isRefusal).length === before + 3);
  }
}

/** The rules' own random guesses would end most games before much had happened. */
function nextMove({ game, random }, state) {
  const isBlind = state.view.phase === 'guess' && state.view.rows.length < 2 && !game.hard;
  if (!isBlind || game.isPuzzle) return randomMove(game, state, random);
  return game.format({ kind: 'guess', code: game.space.secrets.pick(random) });
}

/** Plays at random, with an undo, refusals and a reconnection, and gives up after `most` moves. */
async function playGame(server, { most = 16, opening = [], ...request }) {
  const table = await sitDown(server, { players: PEOPLE, ...request });
  const { people, watcher, game } = table;
  const settle = async (since = 0) => {
    const { revision } = await watcher.until(
      (state) =>
        state.revision >= since && (state.over || state.players[state.turn].role === 'human'),
    );
    await Promise.all(people.map((each) => each.until((state) => state.revision === revision)));
  };
  let undone;
  await settle();
  for (let made = 0; !watcher.state.over; made++) {
    const mover = people.find(({ state }) => state.seat === state.turn);
    let move = opening[made] ?? nextMove(table, mover.state);
    // A puzzle's only fitting guess would end it.
    if (game.isPuzzle && !undone && move.startsWith('guess'))
      move = `guess ${mover.state.view.rows[0].guess.join('')}`;
    const intent = made < most ? { type: 'move', move } : { type: 'resign' };
    await settle((await act(mover, intent)).revision);
    if (undone || watcher.state.over || !/^(guess|follower)/.test(move)) continue;

    const before = table.moves();
    const taken = act(mover, { type: 'undo' });
    for (const other of people.filter((each) => each !== mover)) {
      await other.until(({ company }) => company.proposal);
      other.send({ type: 'answer', agree: true });
    }
    await settle((await taken).revision);
    undone = { before, kept: table.moves().length };
    await makeMistakes([...people, watcher]);
    await table.reconnect(people.length - 1);
  }
  const { record } = watcher.state;
  expect(undone.kept).toBeLessThan(undone.before.length);
  const positions = [
    ...positionsOf(game, undone.before),
    ...positionsOf(game, record.moves).slice(undone.kept),
  ];
  return { ...table, record, positions };
}

const statesOf = ({ messages }) => messages.filter(({ type }) => type === 'state');

/** All that holds for any device, whatever it is shown of the game. */
function checkMessages({ game, secrets, record }, { messages, texts }) {
  const concealed = record.moves.filter((move) => {
    const parsed = game.parse(move);
    return parsed.ok && game.isConcealed?.(parsed.value);
  });
  let isOver = false;
  for (const [place, message] of messages.entries()) {
    isOver ||= message.over === true;
    checkFields(message);
    const early = ['"record"', 'paddock-record', '"sitting"', ...concealed];
    const barred = isOver ? secrets : [...secrets, ...early];
    // Its own legal moves may happen to include the one that a seat then makes.
    const text = texts[place].replace(JSON.stringify(message.text?.moves), '');
    const found = barred.find((secret) => text.includes(secret));
    if (found) throw new Error(`A message tells ${found}.`);
    if (message.type !== 'state') continue;
    expect(message.options).toEqual(record.options);
    expect(message.seat).toBe(messages[0].seat);
    if (!message.text) continue;
    expect(message.text.picture).toBe(game.render(message.view));
    expect(message.text.moves.length > 0).toBe(
      message.seat !== null && message.seat === message.turn,
    );
  }
}

function audit(played, device) {
  checkMessages(played, device);
  checkStates(played.game, played.positions, statesOf(device));
}

/** @returns what the server has had to warn of */
async function auditGames(requests: object[]) {
  const server = await openServer();
  const games = await Promise.all(requests.map((request) => playGame(server, request)));
  for (const played of games) {
    for (const device of played.devices) {
      expect(device.state.seat).toBe(device.state.company.you);
      audit(played, device);
    }
    expect(played.keys.filter((key) => played.file().includes(key))).toEqual([]);
  }
  return server.errors();
}

test('in every preset, no one is sent more than their view', async () => {
  const requests = engine.catalog.presets.map(({ id }) => ({ game: id }));
  expect(await auditGames(requests)).toBe('');
});

test('nor in a puzzle, on several boards, with a kept secret, or against a computer', async () => {
  const requests = [
    { game: 'digits', options: { puzzle: true } },
    { game: 'digits', options: { puzzle: true }, players: ['computer', 'remote'] },
    { game: 'kids', options: { boards: 3 }, most: 40 },
    { game: 'moo', options: { hard: true } },
    { game: 'digits', opening: ['keep'] },
    { game: 'fibs', players: ['computer', 'remote'] },
    { game: 'carcassonne', players: ['remote', 'random'] },
  ];
  expect(await auditGames(requests)).toBe('');
});

test('nor in a whole game of Carcassonne with every expansion', async () => {
  const requests = [
    { game: 'carcassonne', options: EXPANDED, players: [...PEOPLE, 'remote'], most: Infinity },
  ];
  expect(await auditGames(requests)).toBe('');
});

/** One racer gives up early, one drops out and comes back, and a computer runs too. */
async function playRace(server, request) {
  const table = await sitDown(server, { ...request, race: true, players: [...PEOPLE, 'random'] });
  const { people, watcher } = table;
  const isAsked = ({ seat, turn, outcome }) => outcome || seat === turn;
  const guess = async (racer: Client) => {
    const state = await racer.until(isAsked);
    if (!state.outcome) await act(racer, { type: 'move', move: nextMove(table, state) });
    return racer.until(isAsked);
  };
  await Promise.all(people.map((racer) => racer.until(isAsked)));
  await makeMistakes([...people, watcher]);
  if (!table.game.isPuzzle) await guess(people[0]);
  await act(people[0], { type: 'resign' });
  expect(await people[0].ask({ type: 'undo' })).toMatchObject({ type: 'refused' });
  await table.reconnect(0);
  const computer = () => server.stored(table.room.room).games[2].save.sitting;
  await expect.poll(computer).toMatchObject({ status: 'finished' });
  await table.reconnect(1);
  while (!(await guess(people[1])).outcome);
  await Promise.all([...people, watcher].map((each) => each.until(({ over }) => over)));
  return table;
}

test('in a race, others are shown only marks, and the secret is told only at the end', async () => {
  const server = await openServer();
  const requests = [
    ...['bulls-and-cows', 'words', 'bagels', 'fibs', 'four-words'].map((game) => ({ game })),
    { game: 'digits', options: { puzzle: true } },
  ];
  for (const race of await Promise.all(requests.map((request) => playRace(server, request)))) {
    const { game, watcher } = race;
    for (const device of race.devices) {
      const { you } = device.state.company;
      const record = { ...watcher.state.record, ...(you !== null && { moves: race.moves(you) }) };
      const positions = positionsOf(game, record.moves);
      const states = statesOf(device);
      checkMessages({ ...race, record }, device);
      checkStates(game, positions, you === null ? states.filter(({ over }) => over) : states);
      for (const { view } of states.filter(({ over }) => you === null && !over))
        expect(view).toEqual(game.view(game.start, null));
      for (const { race: standings } of device.messages.flatMap(({ company }) => company ?? [])) {
        const { racers, over, secret } = standings;
        expect(racers.flatMap(({ marks }) => marks).join('')).toMatch(/^[●○·✓? ]*$/);
        expect(over).toBe(racers.every(({ status }) => status !== 'racing'));
        expect(secret === null).toBe(!over);
        expect(racers[2].marks.length > 0).toBe(over);
      }
    }
    expect(race.keys.filter((key) => race.file().includes(key))).toEqual([]);
  }
});

test('the audit finds each kind of leak', async () => {
  const played = await playGame(await openServer(), { game: 'digits' });
  const [maker, breaker] = played.devices;
  const [secret] = played.record.moves;
  const known = statesOf(maker).find(({ view }) => view.secret).view;
  const leaking = (leak: (state) => void) => () => {
    const messages = structuredClone(breaker.messages);
    for (const message of messages) delete message.text;
    leak(messages.find(({ turn }) => turn === 1));
    audit(played, { messages, texts: messages.map((each) => JSON.stringify(each)) });
  };
  expect(leaking(() => {})).not.toThrow();
  expect(leaking((state) => (state.view.secret = known.secret))).toThrow('no view of seat 1');
  expect(leaking((state) => (state.over = true))).toThrow('no view of seat 1');
  expect(leaking((state) => (state.revision = 99))).toThrow('has come back');
  expect(leaking((state) => (state.players[0].plan = 1))).toThrow('.players.plan is not known');
  expect(leaking((state) => (state.record = played.record))).toThrow('tells "record"');
  for (const text of [secret, ...played.secrets])
    expect(leaking((state) => (state.id = text))).toThrow(`tells ${text}`);
});
