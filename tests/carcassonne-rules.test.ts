import { BASE_TILES, startGraph } from 'paddock/carcassonne';
import { describe, expect, test } from 'vitest';
import { startFloodFill } from '../examples/carcassonne/flood-fill/graph.ts';
import { paddockWith } from './support/carcassonne.ts';

/** `16 0,1 90 E` lays tile 16 and puts a follower on its east. Anything else is one move. */
function movesOf(turn) {
  const [, index, square, rotation, spot] = /^(\d+) (\S+) (\d+) ?(.*)$/.exec(turn) ?? [];
  if (!index) return [turn];
  const follower = spot === '' ? 'none' : spot.includes(',') ? spot : `${square} ${spot}`;
  return [`draw ${index}`, `place ${square} ${rotation}`, `follower ${follower}`];
}

describe.each([
  ['the immutable graph', startGraph],
  ['the flood fill', startFloodFill],
])('on %s', (_, start) => {
  /** With `toTheEnd`, the bag holds only the tiles that are drawn. */
  async function play(turns, { order = 'follower-first', toTheEnd = false, ...options } = {}) {
    const moves = turns.flatMap(movesOf);
    const drawn = (index) => moves.filter((move) => move === `draw ${index}`).length;
    const tiles = BASE_TILES.map((shape) => ({
      ...shape,
      count: shape.index === '00' ? 1 : drawn(shape.index) + Number(!toTheEnd),
    })).filter(({ count }) => count > 0);
    const roles = Array(options.players ?? 2).fill('random');
    const match = await paddockWith(start, order, tiles).createMatch({
      game: 'custom',
      options,
      roles,
      moves,
    });
    const view = match.view(null);
    const supply = view.players.map((player) => player.supply);
    return { ...view, ...match.next(), scores: match.scores(), supply };
  }

  const RING = ['22 1,1 90', '22 0,2 270', '22 1,2 180'];

  test('a ring road is complete without an end', async () => {
    expect(await play(['22 0,1 0 E', ...RING])).toMatchObject({ scores: [4, 0], supply: [7, 7] });
  });

  test('a road scores when both of its ends are closed, and not before', async () => {
    const oneEnd = ['2 1,0 90 W'];
    expect(await play(oneEnd)).toMatchObject({ scores: [0, 0], supply: [6, 7] });
    expect(await play([...oneEnd, '24 -1,0 0'])).toMatchObject({ scores: [3, 0], supply: [7, 7] });
  });

  test('a tile that one castle uses twice counts once', async () => {
    const turns = ['8 0,1 90 INNER', '8 1,1 180', '8 0,2 0', '14 1,2 270'];
    expect(await play(turns)).toMatchObject({ scores: [8, 0] });
  });

  const RIVALS = ['16 0,1 90 E', '1 0,2 0', '1 -1,1 0', '16 1,2 0 N'];

  test('tied players each score in full, the pennant too', async () => {
    expect(await play([...RIVALS, '9 1,1 180'])).toMatchObject({ scores: [8, 8], supply: [7, 7] });
  });

  test('an outvoted follower returns with nothing', async () => {
    const turns = [...RIVALS, '1 2,2 0', '1 3,2 0', '16 2,1 270 W', '4 1,1 180'];
    expect(await play(turns)).toMatchObject({ scores: [8, 0], supply: [7, 7], posts: [] });
  });

  test('a follower is placed, scores and returns in one turn', async () => {
    expect(await play(['16 0,-1 180 S'])).toMatchObject({ scores: [4, 0], supply: [7, 7] });
  });

  test('a hole is allowed, and takes only what matches all round', async () => {
    const around = ['0,1', '1,1', '1,2', '1,3', '0,3', '-1,3', '-1,2', '-1,1'];
    const turns = around.map((square) => `1 ${square} 0`);
    await expect(play([...turns, '2 0,2 0'])).rejects.toThrow('Move 26');
    expect(await play([...turns, '1 0,2 0 INNER'])).toMatchObject({
      scores: [9, 0],
      supply: [7, 7],
    });
  });

  test('a tile that fits nowhere is discarded, and the same player draws again', async () => {
    const game = await play(['16 0,-1 180', 'draw 3', 'draw 21']);
    expect(game).toMatchObject({ seat: 1, drawn: '21' });
    expect(game.events.at(-1)).toEqual({ kind: 'discard', seat: 1, index: '3' });
  });

  test('a discard of the last tile ends the game', async () => {
    const turns = ['16 0,-1 180', '21 1,0 90 E', 'draw 3'];
    expect(await play(turns, { toTheEnd: true })).toMatchObject({ scores: [0, 2], ranks: [2, 1] });
  });

  test('at the end an unfinished castle, road and abbey pay 1 a tile or pennant', async () => {
    const turns = ['9 0,-1 90 INNER', '21 1,0 90 E', '1 0,1 0 INNER'];
    expect(await play(turns, { toTheEnd: true, players: 3 })).toMatchObject({
      scores: [3, 2, 3],
      ranks: [1, 3, 1],
    });
  });

  test('an enclosed field is never complete', async () => {
    const game = await play(['22 0,1 0 SSE', ...RING, '1 -1,1 0'], { farmers: true });
    expect(game).toMatchObject({ scores: [0, 0], supply: [6, 7], posts: [{ position: 'ESE' }] });
  });

  test('one castle pays two fields, but only at the end', async () => {
    const turns = ['16 0,-1 180 NNW', '21 1,0 90 NNW'];
    expect(await play(turns, { farmers: true })).toMatchObject({ scores: [0, 0] });
    expect(await play(turns, { farmers: true, toTheEnd: true })).toMatchObject({ scores: [3, 3] });
  });

  test('a field counts a castle once, and an unfinished one not at all', async () => {
    const turns = ['15 0,-1 0 ENE', '22 1,0 180', '21 1,-1 0'];
    expect(await play(turns, { farmers: true, toTheEnd: true })).toMatchObject({ scores: [3, 0] });
  });

  describe('the two orders', () => {
    const order = 'score-first';
    const abbeys = Array.from({ length: 12 }, (_x, x) => `1 ${x},1 0 ${x % 2 ? 'INNER' : ''}`);
    const allSpent = ['8 0,-1 90 INNER', ...abbeys, '1 12,1 0'];

    test('only in score-first may a follower go on an old tile', async () => {
      const turns = ['1 0,1 0 0,0 W'];
      expect((await play(turns, { order })).posts).toEqual([
        { x: 0, y: 0, position: 90, follower: 'red' },
      ]);
      await expect(play(turns)).rejects.toThrow('A follower goes on the tile just laid, at 0,1.');
    });

    test('only in score-first is a follower used again in the turn it returned', async () => {
      const turns = [...allSpent, '17 1,-1 270 N'];
      expect(await play(turns, { order })).toMatchObject({ scores: [6, 0], supply: [0, 7] });
      await expect(play(turns)).rejects.toThrow('The player has no follower left.');
    });

    test('in score-first it is too late for a region that the tile completed', async () => {
      await expect(play(['16 0,-1 180 S'], { order })).rejects.toThrow(
        'The castle at 0,-1 S is complete.',
      );
    });
  });

  describe('a player who is put out', () => {
    const players = 3;

    test('hands an unlaid tile to the next, and their followers leave the board', async () => {
      const turns = ['21 1,0 90 E', '1 0,1 0', '1 0,2 0', 'draw 21', 'forfeit 0 resigned'];
      expect(await play(turns, { players })).toMatchObject({ seat: 1, drawn: '21', posts: [] });
      const taken = await play([...turns, 'place 2,0 90', 'follower 2,0 E', '1 0,3 0'], {
        players,
      });
      expect(taken).toMatchObject({ seat: 1, posts: [{ follower: 'white' }] });
    });

    test('after laying a tile leaves what it completed to be scored', async () => {
      const turns = ['8 0,-1 90 INNER', 'draw 16', 'place 1,-1 270', 'forfeit 1 resigned'];
      expect(await play(turns, { players })).toMatchObject({
        scores: [6, 0, 0],
        seat: 2,
        phase: 'draw',
      });
    });

    test('ranks last whatever their score, and with no opponent left the game ends', async () => {
      const turns = ['16 0,-1 180 S', '21 1,0 90 E', 'forfeit 0 resigned'];
      expect(await play(turns)).toMatchObject({ scores: [4, 2], ranks: [2, 1] });
    });
  });
});
