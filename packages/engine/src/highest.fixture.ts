import type { Game } from './game.ts';
import type { Plugin } from './plugin.ts';
import { ok, refuse } from './result.ts';

/**
 * A small game for the engine's tests. Each seat in turn picks 1, 2 or 3 unseen, a die then goes to
 * seat 0, and the highest total wins.
 */
export const highest: Game<readonly number[], number, readonly (number | null)[]> = {
  seats: ['first', 'second'],
  start: [],
  next(state) {
    if (state.length < 2) return { kind: 'seat', seat: state.length };
    if (state.length === 2) {
      return { kind: 'chance', draws: [11, 12, 13].map((move) => ({ move, weight: 1 })) };
    }
    const scores = this.scores(state);
    return {
      kind: 'over',
      ranks: scores.map((own) => 1 + scores.filter((each) => each > own).length),
    };
  },
  apply: (state, move) =>
    (state.length < 2 ? [1, 2, 3] : [11, 12, 13]).includes(move)
      ? ok([...state, move])
      : refuse('Not that number.'),
  scores: ([first = 0, second = 0, die]) => (die ? [first + die - 12, second] : [0, 0]),
  view: (state, seat) => state.map((pick, by) => (by === seat || state.length > 2 ? pick : null)),
  legalMoves: () => [1, 2, 3],
  parse: (text) => (/^\d+$/.test(text) ? ok(Number(text)) : refuse('Not a number.')),
  format: String,
  render: (view) => view.map((pick) => pick ?? '?').join(' '),
  isConcealed: (move) => move <= 3,
};

export const highestPlugin: Plugin = {
  name: 'highest',
  apiVersion: 1,
  rules: [
    {
      id: 'highest',
      family: 'numbers',
      description: 'Pick high',
      options: [],
      setUp: () => ok(highest),
    },
  ],
  presets: [{ id: 'highest', description: 'Pick high', rules: 'highest' }],
};
