import type { CarcassonneView, ExtraTurn } from '@paddock/carcassonne-rules';
import type { Seat } from '@paddock/engine';

/** The followers in a region are one number, with this many bits for each seat's count. */
const SEAT_BITS = 6;
const SEAT_MASK = 2 ** SEAT_BITS - 1;

/** The most that all the figures of one seat may count as. */
export const MOST_STRENGTH = SEAT_MASK;

export function oneFollowerOf(seat: Seat): number {
  return 1 << (seat * SEAT_BITS);
}

export function strengthIn(followers: number, seat: Seat): number {
  return (followers >> (seat * SEAT_BITS)) & SEAT_MASK;
}

/** The most that any seat but this one has among these followers. */
export function rivalStrengthIn(followers: number, seat: Seat): number {
  return mostIn(followers & ~(SEAT_MASK << (seat * SEAT_BITS)));
}

function mostIn(followers: number): number {
  let most = 0;
  for (let rest = followers; rest !== 0; rest >>= SEAT_BITS) {
    most = Math.max(most, rest & SEAT_MASK);
  }
  return most;
}

/** Each seat's score and followers in hand, and whose turn it is. */
export class Players {
  seat: Seat;
  extraTurn: ExtraTurn;
  readonly scores: Int32Array;
  readonly supplies: Int32Array;
  /** By seat: who plays next, passing over those who are out. */
  private readonly successors: Int32Array;

  constructor({ players: states, seat, extraTurn }: CarcassonneView) {
    this.seat = seat;
    this.extraTurn = extraTurn;
    const playing = [...states.keys()].filter((each) => !states[each]!.out);
    this.scores = Int32Array.from(states, ({ score }) => score);
    this.supplies = Int32Array.from(states, ({ supply }) => supply);
    this.successors = this.scores.map(
      (_, own) => playing.find((each) => each > own) ?? playing[0]!,
    );
  }

  copy(other: Players): void {
    this.seat = other.seat;
    this.extraTurn = other.extraTurn;
    for (let seat = 0; seat < this.scores.length; seat++) {
      this.scores[seat] = other.scores[seat]!;
      this.supplies[seat] = other.supplies[seat]!;
      this.successors[seat] = other.successors[seat]!;
    }
  }

  endTurn(): void {
    this.extraTurn = this.extraTurn === 'earned' ? 'taking' : null;
    if (this.extraTurn === null) this.seat = this.successors[this.seat]!;
  }

  isPlaying(seat: Seat): boolean {
    // A seat is playing if it is the successor of the seat before it.
    return this.successors[(seat || this.successors.length) - 1] === seat;
  }

  /**
   * Pays the seats that have the most of these followers, and returns all the followers to hand.
   * @returns how many a winner had
   */
  award(followers: number, points: number): number {
    const most = mostIn(followers);
    for (let rest = followers, seat = 0; rest !== 0; rest >>= SEAT_BITS, seat++) {
      this.supplies[seat]! += rest & SEAT_MASK;
      if ((rest & SEAT_MASK) === most) this.scores[seat]! += points;
    }
    return most;
  }

  /** How far a seat would be ahead of the best of those still in the game, with these scores. */
  leadOf(seat: Seat, scores: ArrayLike<number> = this.scores): number {
    const { successors } = this;
    let best = -Infinity;
    // `successors` holds exactly the seats that are still playing.
    for (const rival of successors) if (rival !== seat) best = Math.max(best, scores[rival]!);
    return scores[seat]! - best;
  }
}
