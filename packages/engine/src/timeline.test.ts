import { expect, test } from 'vitest';
import { orThrow } from './errors.ts';
import { highest } from './highest.fixture.ts';
import { ok } from './result.ts';
import { Timeline } from './timeline.ts';

/** Two seats and chance take turns for ever, and a view is all the moves so far. */
const endless = {
  ...highest,
  next: ({ length }) =>
    length % 3 === 2 ? { kind: 'chance', draws: [] } : { kind: 'seat', seat: length % 3 },
  apply: (state, move) => ok([...state, move]),
  view: (state) => state,
  eject: (state) => state,
};

const numbers = (length: number) => Array.from({ length }, (_, number) => number);
const after = (moves: unknown[]) => orThrow(Timeline.replay(endless, moves.map(String)), Error);

test('a game of any length can be undone to each of its questions, and played on', () => {
  for (const length of numbers(80)) {
    const end = after(numbers(length));
    for (const kept of numbers(length).filter((number) => number % 3 !== 2)) {
      const isWanted = (seat, view) => seat === kept % 3 && view.length === kept;
      const undone = orThrow(end.undo(isWanted), Error);
      const { value: onward } = undone.play('99');
      expect(onward.state).toEqual([...numbers(kept), 99]);
      expect(onward.steps().map(({ move }) => Number(move))).toEqual(onward.state);
    }
  }
});

test.each([5, 24, 47])('no undo passes a forfeit after %i moves', (before) => {
  const asked = [];
  const end = after([...numbers(before), 'forfeit 1 late', ...numbers(30)]);
  expect(end.undo((_, view) => (asked.push(view.length), false)).ok).toBe(false);
  const since = numbers(30).map((number) => before + number);
  expect(asked).toEqual(since.filter((number) => number % 3 !== 2).toReversed());
  expect(end.undo(() => true).value.forfeits).toEqual([{ seat: 1, reason: 'late' }]);
});
