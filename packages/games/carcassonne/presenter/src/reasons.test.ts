import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import {
  carcassonne,
  type CarcassonneGame,
  type CarcassonneView,
} from '@paddock/carcassonne-rules';
import { Participants } from '@paddock/client';
import { createPaddock, makeRecord, orThrow } from '@paddock/engine';
import { expect, test } from 'vitest';
import { reasonFor } from './reasons.ts';

const paddock = createPaddock({ plugins: [carcassonne, carcassonneExpansions] });
const total = { points: 0, unfinished: 0, undos: 0 };
const participants = new Participants([
  { number: 0, name: null, role: 'human', total },
  { number: 1, name: null, role: 'computer', total },
]);

/** The reason for the moves after the `?`. Moves are parted by semicolons. */
async function reason(position: string, options = {}, name = 'carcassonne') {
  const [moves, asked] = position.split(' ? ').map((part) => part.split('; '));
  const { setup, view } = await paddock.replay(makeRecord({ game: name, options, moves }));
  const game = setup.game as CarcassonneGame;
  return reasonFor(
    { game, view: view as CarcassonneView, participants },
    asked.map((text) => orThrow(game.parse(text), Error)),
  );
}

const PASS = 'draw 21; place -1,0 90; follower none';
const CASTLE = `draw 13; place 0,-1 90; follower 0,-1 INNER; ${PASS}`;
const ABBOT = `draw 1; place 0,1 0; follower 0,1 INNER abbot; ${PASS}`;
const ROAD = `draw 21; place 1,0 90; follower 1,0 E; ${PASS}`;

test.each([
  ['draw 16 ? place 0,-1 180', 'It completes a free castle, where a follower scores 4.'],
  [
    'draw 16; place 0,-1 180 ? follower 0,-1 S',
    'It scores 4 with a follower that comes straight back.',
  ],
  ['draw 16; place 0,1 180 ? follower none', 'It keeps your 7 followers for later.'],
  [
    'draw 13 ? place 0,-1 90; follower 0,-1 N',
    'It takes an unfinished castle of 2 tiles and 1 pennant.',
  ],
  [`${CASTLE}; draw 16 ? place 0,-2 180`, 'It scores 8 by completing your castle.'],
  [`${CASTLE}; draw 12 ? place 0,-2 90`, 'It extends your castle to 3 tiles.'],
  [`${ROAD}; draw 16 ? place 0,1 180; follower none`, 'It keeps your 6 followers for later.'],
  ['draw 16 ? follower none', 'The drawn tile must be placed next.'],
])('%s', async (position, expected) => {
  expect(await reason(position)).toBe(expected);
});

test('joining a castle', async () => {
  const own = 'draw 20; place 1,0 0; follower 1,0 N';
  const theirs = 'draw 8; place 0,-1 90; follower 0,-1 INNER';
  expect(await reason(`${own}; ${theirs}; draw 4 ? place 1,-1 270`)).toBe(
    "It joins the computer's castle to share it, and extends your castle to 4 tiles.",
  );
});

test('blocking a castle', async () => {
  // The square 1,-1 has the computer's castle to its west, and a field to its south.
  const own = 'draw 21; place 1,0 90; follower none';
  const theirs = 'draw 8; place 0,-1 90; follower 0,-1 INNER';
  const more = 'draw 1; place 0,-2 0; follower none; draw 21; place 2,0 90; follower none';
  const position = `${own}; ${theirs}; ${more}; draw 22`;
  // With a road to its north too, it takes only the three tiles 17.
  expect(await reason(`${position} ? place 1,-2 0; follower none`)).toBe(
    "It leaves only 3 tiles that can fill a gap by the computer's castle.",
  );
  const narrowed = `${position}; place 1,-2 0; follower none; draw 21; place -1,0 90; follower none`;
  expect(await reason(`${narrowed}; draw 16 ? place 2,-1 270; follower none`)).toBe(
    "It blocks the computer's castle for good, as no tile left fits the gap.",
  );
});

test.each([
  [
    { abbot: true },
    `${ABBOT}; draw 21 ? place 1,0 90; recall 0,1`,
    'It gives your abbey 3 of its 8 neighbours, and scores 4 by recalling the abbot.',
  ],
  [
    { traders: true },
    `${CASTLE}; draw T15; place 0,-2 90; follower 0,-2 INNER builder; draw 21; place 1,0 90; follower none; draw 16 ? place 0,-3 180`,
    'It scores 10 by completing your castle, and takes 1 wine.',
  ],
  [
    { traders: true },
    `${ROAD}; draw 21; place 2,0 90; follower 2,0 E builder; draw 21; place -2,0 90; follower none; draw 21 ? place 3,0 90`,
    'It earns another turn, and extends your road to 6 tiles.',
  ],
])('with %o', async (options, position, expected) => {
  expect(await reason(position, options)).toBe(expected);
});

test('where scoring comes first, a completed castle is not offered to a follower', async () => {
  expect(await reason('draw 16 ? place 0,-1 180', {}, 'carcassonne-score-first')).toBe(
    'The computer expects the best final lead from it.',
  );
});
