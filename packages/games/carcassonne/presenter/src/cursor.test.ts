import { carcassonne } from '@paddock/carcassonne-rules';
import { createPaddock } from '@paddock/engine';
import { expect, test } from 'vitest';
import { Cursor } from './cursor.ts';

async function open(...moves) {
  const {
    setup: { game },
    view,
  } = await createPaddock({ plugins: [carcassonne] }).replay({ game: 'carcassonne', moves });
  const cursor = Cursor.open(game.terms.tileSet, view);
  /** The move under the cursor after each of these steps. */
  const follow = (...steps) => {
    let now = cursor;
    return steps.map((step) => game.format((now = step(now)).move));
  };
  return { game, view, follow };
}

const stay = (cursor) => cursor;
const next = (cursor) => cursor.step(1);
const turn = (cursor) => cursor.rotate();
const head = (x, y) => (cursor) => cursor.head({ x, y });

test('stepping and turning reach every legal place', async () => {
  const { game, view, follow } = await open('draw 22');
  const reached = follow(stay, turn, next, turn, next, turn);
  expect(reached.toSorted()).toEqual(
    [...game.legalMoves(view)].map((move) => game.format(move)).toSorted(),
  );
});

test('rotations that look alike are offered once', async () => {
  const { follow } = await open('draw 21');
  expect(follow(stay, turn)).toEqual(['place -1,0 90', 'place -1,0 90']);
});

test('an arrow goes to the nearest place that way, or nowhere', async () => {
  const { follow } = await open('draw 21');
  expect(follow(head(-1, 0), head(1, 0), head(0, 1), head(0, 1))).toEqual([
    'place -1,0 90',
    'place 1,0 90',
    'place 0,1 90',
    'place 0,1 90',
  ]);
});

test('a follower starts on none, and the richest region comes next', async () => {
  const { follow } = await open('draw 20', 'place 1,0 0');
  expect(follow(stay, head(1, 0), head(1, 0), head(1, 0), head(-1, 0))).toEqual([
    'follower none',
    'follower 1,0 E',
    'follower 1,0 N',
    'follower none',
    'follower 1,0 N',
  ]);
});

test('it goes to an advised tile or follower', async () => {
  const goTo = (game, text) => (cursor) => cursor.goTo(game.parse(text).value);
  const tile = await open('draw 22');
  expect(tile.follow(goTo(tile.game, 'place 1,0 180'))).toEqual(['place 1,0 180']);
  const { game, follow } = await open('draw 16', 'place 0,-1 180');
  expect(follow(goTo(game, 'follower 0,-1 S'), goTo(game, 'follower none'))).toEqual([
    'follower 0,-1 S',
    'follower none',
  ]);
});
