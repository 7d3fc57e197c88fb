import { ok, refuse, type Game, type Plugin } from '@paddock/engine';

interface State {
  readonly hidden?: number;
  readonly tries: readonly number[];
}

const isFound = ({ hidden, tries }: State): boolean =>
  hidden !== undefined && tries.includes(hidden);

/** One seat hides a digit, and the other tries digits until it is found. Each try scores for the hider. */
const hideAndSeek: Game<State, readonly ['hide' | 'try', number], State> = {
  seats: ['hider', 'seeker'],
  start: { tries: [] },
  next: (state) =>
    isFound(state)
      ? { kind: 'over', ranks: [2, 1] }
      : { kind: 'seat', seat: state.hidden === undefined ? 0 : 1 },
  apply(state, [kind, digit]) {
    if ((kind === 'hide') !== (state.hidden === undefined))
      return refuse(`It is no time to ${kind}.`);
    return ok(
      kind === 'hide' ? { ...state, hidden: digit } : { ...state, tries: [...state.tries, digit] },
    );
  },
  scores: ({ tries }) => [tries.length, 0],
  view: (state, seat) =>
    seat === 0 || isFound(state)
      ? state
      : { tries: state.tries, ...(state.hidden !== undefined && { hidden: -1 }) },
  legalMoves: ({ hidden, tries }) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9]
      .filter((digit) => !tries.includes(digit))
      .map((digit) => [hidden === undefined ? 'hide' : 'try', digit] as const),
  parse(text) {
    const [, kind, digit] = /^(hide|try) (\d)$/.exec(text) ?? [];
    return kind ? ok([kind as 'hide' | 'try', Number(digit)]) : refuse('That is no move.');
  },
  format: (move) => move.join(' '),
  render: ({ tries }) => `Tried: ${tries.join(' ')}`,
  isConcealed: ([kind]) => kind === 'hide',
};

/** A small game with a secret, of a family that no app knows. */
export const seekPlugin: Plugin = {
  name: 'seek',
  apiVersion: 1,
  rules: [
    {
      id: 'seek',
      family: 'seek',
      description: 'Try digits until one is right',
      options: [],
      humanSeat: 1,
      setUp: () => ok(hideAndSeek),
    },
  ],
  presets: [{ id: 'seek', description: 'Find the hidden digit', rules: 'seek' }],
};
