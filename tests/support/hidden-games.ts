// Small games with concealed moves, whose views the tests of the conformance kit swap.
import { ok, refuse, type Game, type Next, type Seat } from 'paddock';

type Moves = readonly string[];

const numberIn = (move: string) => Number(move.split(' ')[1]);
const offer = (verb: string, count: number) =>
  Array.from({ length: count }, (_, each) => `${verb} ${each}`);

interface Parts {
  /** Whoever is next, with the moves that are open to them; nothing once the game is over. */
  turn: (moves: Moves) => [Seat | 'chance', string[]] | undefined;
  show: (moves: Moves, seat: Seat | null) => unknown;
  concealed: RegExp;
}

/** The state is the list of moves. */
function gameOf({
  turn,
  show,
  concealed,
}: Parts): Game<Moves, string, { shown: unknown; open: string[] }> {
  return {
    seats: ['first', 'second'],
    start: [],
    next(moves): Next<string> {
      const [who, open = []] = turn(moves) ?? [];
      if (who === undefined) return { kind: 'over', ranks: [1, 1] };
      if (who !== 'chance') return { kind: 'seat', seat: who };
      return { kind: 'chance', draws: open.map((move) => ({ move, weight: 1 })) };
    },
    apply: (moves, move) =>
      turn(moves)?.[1].includes(move) ? ok([...moves, move]) : refuse('No.'),
    scores: () => [0, 0],
    view(moves, seat) {
      const [who, open = []] = turn(moves) ?? [];
      return { shown: show(moves, seat), open: who === seat ? open : [] };
    },
    legalMoves: (view) => view.open,
    parse: ok,
    format: String,
    render: JSON.stringify,
    isConcealed: (move) => concealed.test(move),
  };
}

export interface Waters {
  /** The cells of the ship that this viewer is hunting. A spectator watches both hunts. */
  ship: number[];
  shots: number[];
  seat: Seat | null;
  cells: number[];
}

/** Each seat places a ship on a line of cells. They shoot in turn until one is sunk. */
export function battleship(size: number, length: number, show: (waters: Waters) => unknown) {
  const watersOf = (moves: Moves, hunter: Seat, seat: Seat | null = hunter): Waters => {
    const placed = moves[1 - hunter];
    return {
      ship: placed ? Array.from({ length }, (_, cell) => numberIn(placed) + cell) : [],
      shots: moves.filter((_, at) => at > 1 && at % 2 === hunter).map(numberIn),
      seat,
      cells: Array.from({ length: size }, (_, cell) => cell),
    };
  };
  return gameOf({
    concealed: /^place/,
    show: (moves, seat) =>
      (seat === null ? [0, 1] : [seat]).map((hunter) => show(watersOf(moves, hunter, seat))),
    turn(moves) {
      const seat = moves.length % 2;
      if (moves.length < 2) return [seat, offer('place', size - length + 1)];
      const both = [watersOf(moves, 0), watersOf(moves, 1)];
      if (both.some(({ ship, shots }) => ship.every((cell) => shots.includes(cell)))) return;
      return [seat, offer('shoot', size).filter((_, cell) => !both[seat]!.shots.includes(cell))];
    },
  });
}

/** Each round is `round`'s verbs in order. Picks are concealed, and opened when it is complete. */
export function rounds(round: string[], choices: number, count: number, leak?: string) {
  return gameOf({
    concealed: /^pick/,
    turn(moves) {
      if (moves.length === round.length * count) return;
      const place = moves.length % round.length;
      const verb = round[place]!;
      return [verb === 'roll' ? 'chance' : place % 2, offer(verb, choices)];
    },
    show(moves) {
      const opened = moves.length - (moves.length % round.length);
      return moves.map((move, at) =>
        at < opened || !move.startsWith('pick') || String(at) === leak ? move : '?',
      );
    },
  });
}

/** Chance deals a card to each seat, and they bet twice. */
export function cards(sees: (seat: Seat | null, owner: number) => boolean) {
  return gameOf({
    concealed: /^deal/,
    turn(moves) {
      if (moves.length < 2) return ['chance', offer('deal', 5).filter((card) => card !== moves[0])];
      return moves.length < 6 ? [moves.length % 2, offer('bet', 3)] : undefined;
    },
    show: (moves, seat) => moves.map((move, at) => (at > 1 || sees(seat, at) ? move : '?')),
  });
}
