import { createPaddock } from '@paddock/engine';
import { describe, expect, test } from 'vitest';
import { bareTile } from '../contract/probes.ts';
import { carcassonne } from '../plugin.ts';
import { createAdministrator } from './administrator.ts';
import { playerRole } from './player-role.ts';

const anyPlace = (turn) => turn.potentialLocationsForTile()[0];

/** Takes the first choice of each kind, and keeps a diary of all that it does and hears. */
function diarist() {
  const diary = [];
  const note =
    (kind) =>
    (...details) =>
      void diary.push([kind, ...details]);
  return {
    diary,
    entries: (kind) => diary.filter((entry) => entry[0] === kind).map((entry) => entry.slice(1)),
    async takeTurn(turn) {
      note('turn')(turn.index);
      await turn.placeTile(anyPlace(turn));
      note('laid')();
      const [spot] = turn.potentialLocationsForFollowers();
      if (spot) await turn.placeFollower(...spot);
      note('done')(spot !== undefined);
    },
    onStart: note('start'),
    onFollowersReturned: note('returned'),
    onPointsScored: note('points'),
    onOpponentAction: note('opponent'),
    onGameOver: note('over'),
  };
}

async function play(players, settings = {}) {
  const administrator = createAdministrator({ seed: 'table', ...settings });
  for (const player of players) administrator.register(player);
  return { result: await administrator.play(), record: administrator.record() };
}

const sum = (entries) => entries.reduce((total, [amount]) => total + amount, 0);

describe.each(['follower-first', 'score-first'])('in the %s order', (order) => {
  test('each player hears of their points, their followers, the others and the result', async () => {
    const players = [diarist(), diarist()];
    const { result, record } = await play(players, { order, farmers: true });
    const { view } = await createPaddock({ plugins: [carcassonne] }).replay(record);
    for (const [seat, { diary, entries }] of players.entries()) {
      const { follower, score } = result[seat];
      expect(diary[0]).toMatchObject([
        'start',
        { follower, players: ['red', 'white'], order, farmers: true },
      ]);
      expect(diary.at(-1)).toEqual(['over', result]);
      expect(sum(entries('points'))).toBe(score);
      expect(entries('points').filter(([points, region]) => region.worth !== points)).toEqual([]);
      expect(7 - sum(entries('done')) + sum(entries('returned'))).toBe(view.players[seat].supply);
      const seen = entries('opponent').filter(([, { kind }]) => kind === 'tile');
      expect(seen.map(([, { index }]) => [index])).toEqual(players[1 - seat].entries('turn'));
    }
  });
});

const cheat = (takeTurn) => ({ takeTurn });
const laying = (then) =>
  cheat(async (turn) => {
    const tile = anyPlace(turn);
    await turn.placeTile(tile);
    await then(turn, tile);
  });

test.each([
  [
    'lays a tile far away',
    cheat((turn) => turn.placeTile(bareTile(turn.index, 9, 9, 0))),
    'illegal move: A tile at 9,9',
  ],
  ['lays another tile', cheat((turn) => turn.placeTile(bareTile('00', 1, 0, 0))), 'another tile'],
  ['lays nothing', cheat(() => {}), 'without placing the tile'],
  [
    'lays twice',
    laying((turn, tile) => turn.placeTile(tile)),
    'placeTile was called after the tile was placed',
  ],
  [
    'hides a second tile',
    laying((turn, tile) => turn.placeTile(tile).catch(() => {})),
    'placeTile was called after',
  ],
  [
    'starts with the follower',
    cheat((turn) => void turn.placeFollower(anyPlace(turn), 0)),
    'before the tile was placed',
  ],
  [
    'asks too early',
    cheat((turn) => turn.potentialLocationsForFollowers()),
    'before the tile was placed',
  ],
  [
    'does not wait',
    cheat((turn) => {
      void turn.placeTile(anyPlace(turn));
      turn.potentialLocationsForFollowers();
    }),
    'still to be awaited',
  ],
  [
    'takes an old tile',
    laying((turn) => turn.placeFollower(bareTile('00', 0, 0, 0), 0)),
    'illegal move: A follower goes on',
  ],
  [
    'places two followers',
    laying(async (turn, tile) => {
      await turn.placeFollower(tile, 0);
      await turn.placeFollower(tile, 90);
    }),
    'after the follower was placed',
  ],
  [
    'throws',
    cheat(() => {
      throw new Error('Oops');
    }),
    'error: Oops',
  ],
  [
    'throws in a call-back',
    {
      ...diarist(),
      onOpponentAction() {
        throw new Error('Oops');
      },
    },
    'error: Oops',
  ],
  ['never answers', cheat(() => new Promise(() => {})), 'timeout'],
])('a player who %s is put out, and the others play on', async (_, player, reason) => {
  let told;
  const settings = reason === 'timeout' ? { timeoutMs: 50 } : {};
  const { result, record } = await play(
    [{ ...player, onGameOver: (heard) => void (told = heard) }, diarist(), diarist()],
    settings,
  );
  expect(result.map(({ putOut }) => putOut)).toEqual([expect.stringContaining(reason), null, null]);
  expect(result[0].rank).toBe(3);
  expect(told).toEqual(result);
  expect(record.moves).toContain(`forfeit 0 ${result[0].putOut}`);
  expect(record.moves.filter((move) => move.startsWith('draw'))).toHaveLength(71);
});

test('a turn that is kept cannot be used later', async () => {
  let kept;
  const hoarder = {
    ...laying((turn, tile) => void (kept = () => turn.placeFollower(tile, 0))),
    onOpponentAction: () => void kept(),
  };
  const { result } = await play([hoarder, diarist()]);
  expect(result[0].putOut).toBe('error: placeFollower was called after the turn was over.');
});

test('nothing that a player is handed reaches the game', async () => {
  const honest = diarist();
  const vandal = {
    takeTurn(turn) {
      for (const region of turn.graph().regions()) region.posts.length = 0;
      return honest.takeTurn(turn);
    },
    onOpponentAction: (_, action) => void (action.x = 99),
    onPointsScored: (_, region) => void Reflect.set(region, 'worth', 99),
  };
  expect(await play([vandal, diarist()])).toEqual(await play([diarist(), diarist()]));
});

test('two to five register, before one game', async () => {
  const administrator = createAdministrator();
  const register = () => administrator.register(cheat(() => {}));
  expect(register()).toBe('red');
  await expect(administrator.play()).rejects.toThrow('at least 2');
  expect([register(), register(), register(), register()]).toEqual([
    'white',
    'blue',
    'black',
    'green',
  ]);
  expect(register).toThrow('No more than 5');
  await administrator.play();
  expect(register).toThrow('has begun');
  await expect(administrator.play()).rejects.toThrow('only one game');
});

describe('as a role', () => {
  const seat = (player, request) => {
    const roles = [playerRole('outsider', '', () => player)];
    const paddock = createPaddock({
      plugins: [carcassonne, { name: 'own', apiVersion: 1, roles }],
    });
    return paddock.createMatch({
      game: 'carcassonne',
      options: { players: 3 },
      roles: ['outsider', 'random', 'random'],
      seed: 'role',
      ...request,
    });
  };

  test.each([
    ['carcassonne', 'turn laid done returned points'],
    ['carcassonne-score-first', 'turn returned points laid done'],
  ])('in %s a turn goes: %s', async (game, steps) => {
    const player = diarist();
    const closing = (turn) => ({
      ...turn,
      potentialLocationsForTile: () => [bareTile('16', 1, -1, 270)],
    });
    const moves = [
      'draw 8',
      'place 0,-1 90',
      'follower 0,-1 INNER',
      'forfeit 2 resigned',
      'draw 1',
      'place 0,1 0',
      'follower none',
      'draw 16',
    ];
    const match = await seat(
      { ...player, takeTurn: (turn) => player.takeTurn(closing(turn)) },
      { game, moves },
    );
    await match.run();
    expect(player.diary.map(([kind]) => kind).join(' ')).toContain(steps);
    expect(player.entries('points')[0]).toMatchObject([6, { feature: 'castle', size: 3 }]);
  });

  test('a player takes over a game between the tile and the follower', async () => {
    const match = await seat(diarist(), { moves: ['draw 1', 'place 0,1 0'] });
    expect(await match.run()).toMatchObject({ forfeits: [] });
    expect(match.record().moves[2]).toBe('follower none');
  });

  test('a player keeps their turn when someone else is put out during it', async () => {
    const player = diarist();
    const match = await seat({
      async takeTurn(turn) {
        match.forfeit(2, 'resigned');
        await player.takeTurn(turn);
      },
    });
    expect((await match.run()).forfeits).toEqual([{ seat: 2, reason: 'resigned' }]);
    expect(player.entries('turn')).toHaveLength(36);
  });
});
