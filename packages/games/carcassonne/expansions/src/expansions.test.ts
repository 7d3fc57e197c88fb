import {
  carcassonne,
  DIRECTIONS,
  drawFace,
  drawSquare,
  expansion,
  type CarcassonneGame,
} from '@paddock/carcassonne-rules';
import { createPaddock, makeRecord } from '@paddock/engine';
import { expect, test } from 'vitest';
import { carcassonneExpansions } from './index.ts';

const paddock = createPaddock({ plugins: [carcassonne, carcassonneExpansions] });
const ALL = 'river inns traders abbot';

const optionsOf = (ids: string) => ({
  farmers: true,
  ...Object.fromEntries(ids.split(' ').map((id) => [id, true])),
});
const gameWith = async (ids: string) =>
  (await paddock.setUp({ game: 'carcassonne', options: optionsOf(ids) })).game as CarcassonneGame;

/** A turn is written `21 1,0 90 W big`: the tile, its place, and the figure if there is one. */
function movesOf(turn: string) {
  if (!/^\w+ -?\d+,-?\d+ \d/.test(turn)) return [turn];
  const [index, square, rotation, ...figure] = turn.split(' ');
  const last =
    figure[0] === 'recall'
      ? figure.join(' ')
      : `follower ${figure.length > 0 ? `${square} ${figure.join(' ')}` : 'none'}`;
  return [`draw ${index}`, `place ${square} ${rotation}`, last];
}

async function play(ids: string, ...turns: string[]) {
  const record = makeRecord({
    game: 'carcassonne',
    options: optionsOf(ids),
    moves: turns.flatMap(movesOf),
  });
  return (await paddock.replay(record)).view as ReturnType<CarcassonneGame['view']>;
}

test.each([
  ['river', ['draw 21'], 'Tile 21 cannot be drawn before R3,'],
  ['river', ['draw R2'], 'Tile R2 cannot be drawn before R3,'],
  ['river', ['R7 0,1 0'], 'A river tile must continue the river at its open end.'],
  ['river', ['R7 1,0 90'], 'Its west edge is a field, where the tile at 0,0 has water.'],
  ['river', ['R10 1,0 0', 'R10 1,1 90'], 'The river may not bend the same way twice in a row.'],
  ['river', ['R7 1,0 0 E'], 'There is no road or castle at 1,0 E.'],
  [
    'traders',
    ['21 1,0 90 W builder'],
    'The road at 1,0 E has no red follower, so it takes no red builder.',
  ],
  ['traders', ['21 1,0 90 W', '21 2,0 90 W builder'], 'has no white follower'],
  ['traders', ['21 1,0 90 W pig'], 'The road at 1,0 E takes no pig, which goes only on a field.'],
  [
    'traders',
    ['T14 0,-1 0 INNER'],
    'There is no abbey, and no sole castle of several edges, at 0,-1 INNER.',
  ],
  ['traders', ['21 1,0 90 W big'], 'This game has no figure "big".'],
  [
    'inns',
    ['21 1,0 90 W big', '1 0,1 0', '1 1,1 0 INNER big'],
    'The player has no big follower left.',
  ],
  ['inns', ['21 1,0 90 recall 0,0'], 'This game has no figure that can be recalled.'],
  [
    'abbot',
    ['21g 1,0 90 GARDEN'],
    'The garden at 1,0 GARDEN takes no follower, which goes only on a road,',
  ],
  ['abbot', ['21 1,0 90 GARDEN abbot'], 'There is no garden at 1,0 GARDEN.'],
  ['abbot', ['21 1,0 90 W abbot'], 'takes no abbot, which goes only on an abbey or a garden.'],
  ['abbot', ['1 0,1 0 INNER abbot', '21 1,0 90 recall 0,1'], 'The player has no abbot at 0,1.'],
])('with %s, %j is refused', async (ids, turns, reason) => {
  await expect(play(ids, ...turns)).rejects.toThrow(reason);
});

test('an inn doubles a completed road, from which a big follower returns', async () => {
  const { players } = await play('inns', '23 1,0 0 W big', '1 0,1 0', '16 0,-1 180', 'I14 -1,0 0');
  expect(players[0]).toMatchObject({ score: 6, supply: 7, figures: { big: 1 } });
});

test('a builder earns one more turn, and never a third', async () => {
  const turns = ['21 1,0 90 W', '1 0,1 0', '21 2,0 90 W builder', '1 1,1 0', '21 3,0 90'];
  expect(await play('traders', ...turns)).toMatchObject({ seat: 0, extraTurn: 'taking' });
  expect(await play('traders', ...turns, '21 4,0 90')).toMatchObject({ seat: 1, extraTurn: null });
});

test('goods go to whoever completes the castle, and the points to whoever holds it', async () => {
  const { players } = await play('traders', 'T15 0,-1 90 INNER', '16 0,-2 180');
  expect(players).toMatchObject([
    { score: 6, goods: { wine: 0 } },
    { score: 0, goods: { wine: 1 } },
  ]);
});

test('a recalled abbot scores its garden as it stands, and is in hand again', async () => {
  const { players, posts } = await play(
    'abbot',
    '21g 1,0 90 GARDEN abbot',
    '1 0,1 0',
    '21 2,0 90 recall 1,0',
  );
  expect([players[0], posts]).toMatchObject([{ score: 4, figures: { abbot: 1 } }, []]);
});

test.each([
  ['river', 84],
  ['inns', 90],
  ['traders', 96],
  ['abbot', 72],
  [ALL, 126],
])('%s makes %i tiles', async (ids, tiles) => {
  const { shapes } = (await gameWith(ids)).terms;
  expect(shapes.reduce((sum, { count }) => sum + count, 0)).toBe(tiles);
});

test('each picture shows its water and marks, and has room for a figure on each piece', async () => {
  const { shapes, tileSet } = (await gameWith(ALL)).terms;
  for (const { index, river } of shapes) {
    for (const rotation of DIRECTIONS) {
      const face = tileSet.face(index, rotation);
      const square = { x: 0, y: 0 };
      const markers = face.map(({ name }) => ({ ...square, position: name, glyph: '@' }));
      const cells = drawSquare(
        tileSet,
        { tiles: [{ index, rotation, ...square }], posts: [], markers },
        square,
      ).flat();
      const under = drawFace(face)
        .flat()
        .filter((_, at) => cells[at].glyph === '@');
      expect({
        index,
        grounds: under.map(({ ground }) => String(ground)).toSorted(),
        marks: cells.filter(({ figure }) => figure === 'mark').map(({ glyph }) => glyph),
        water: cells.some(({ ground }) => ground === 'water'),
      }).toEqual({
        index,
        grounds: face.map(({ feature }) => feature).toSorted(),
        marks: face.flatMap(({ marks }) => marks.map(({ glyph }) => glyph)),
        water: river !== undefined,
      });
    }
  }
});

test.each(ALL.split(' '))('%s needs the usual order', async (id) => {
  await expect(
    paddock.setUp({ game: 'carcassonne-score-first', options: { [id]: true } }),
  ).rejects.toThrow(`The expansion ${id} needs the usual order of play`);
});

test.each<[object, string]>([
  [{ worth: 2 }, 'must give worth as a function'],
  [{ start: '21' }, 'The expansions river and mine each have a start tile.'],
  [{ marks: [{ id: 'inn', glyph: 'i', feature: 'road' }] }, 'have the id "inn"'],
  [{ figures: [{ id: 'mayor' }] }, 'must give each figure'],
  [
    { alterTiles: (tiles) => tiles.map((tile) => ({ ...tile, marks: ['well'] })) },
    'no expansion in play defines',
  ],
])("a plugin's flawed expansion is refused in a sentence (%#)", async (flaw, reason) => {
  const expansions = [expansion({ id: 'mine', description: 'Mine', ...flaw })];
  const host = createPaddock({
    plugins: [carcassonne, carcassonneExpansions, { name: 'mine', apiVersion: 1, expansions }],
  });
  await expect(
    host.setUp({ game: 'carcassonne', options: optionsOf(`${ALL} mine`) }),
  ).rejects.toThrow(reason);
});
