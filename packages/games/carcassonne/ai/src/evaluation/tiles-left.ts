import type { Bag } from '../playout/bag.ts';
import { DEMANDS, isAsked, LANES, type Tables } from '../playout/tables.ts';

/** A border is where a piece meets the rim of its square: an edge × `LANES`, plus a lane. */
export const BORDERS = 4 * LANES;

/**
 * A cached query: the kinds of tile that would serve on a square, and their count in bag number
 * `bag`.
 */
interface Answer {
  readonly kinds: readonly number[];
  count: number;
  bag: number;
}

/** How many of the tiles in the bag would fill a square, close a region there, or join two. */
export class TilesLeft {
  /** By kind. */
  private readonly counts: Int32Array;
  /** Goes up with each bag that is counted, so that a stale `Answer` can be recognised. */
  private bag = 0;
  private readonly fillers = Array<Answer | undefined>(DEMANDS);
  private readonly closers = Array<Answer | undefined>(DEMANDS * BORDERS);
  private readonly joiners = new Map<number, Answer>();

  constructor(private readonly tables: Tables) {
    this.counts = new Int32Array(tables.terms.shapes.length);
  }

  count(bag: Bag): void {
    this.bag++;
    this.counts.fill(0);
    for (let slot = 0; slot < bag.size; slot++) this.counts[bag.kindIn(slot)]!++;
  }

  filling(demand: number): number {
    return this.total((this.fillers[demand] ??= this.answer(demand, () => true)));
  }

  /** Counts the tiles that fit, and whose piece at this border leads on to no empty square. */
  closing(demand: number, border: number): number {
    return this.total(
      (this.closers[demand * BORDERS + border] ??= this.findClosers(demand, border)),
    );
  }

  joining(demand: number, one: number, other: number): number {
    const key = (demand * BORDERS + one) * BORDERS + other;
    let answer = this.joiners.get(key);
    if (!answer) this.joiners.set(key, (answer = this.findJoiners(demand, one, other)));
    return this.total(answer);
  }

  private findClosers(demand: number, border: number): Answer {
    return this.answer(demand, (pieces) =>
      pieces.every(
        (piece, at) => piece !== pieces[border] || isAsked(demand, Math.floor(at / LANES)),
      ),
    );
  }

  private findJoiners(demand: number, one: number, other: number): Answer {
    return this.answer(demand, (pieces) => pieces[one] === pieces[other]);
  }

  /** @param serves tests a rotation that fits the demand, given its piece at each border */
  private answer(demand: number, serves: (pieces: Int8Array) => boolean): Answer {
    const { fits, lanes } = this.tables;
    const kinds = [...this.counts.keys()].filter((kind) =>
      [0, 1, 2, 3].some((turns) => {
        const start = (kind * 4 + turns) * BORDERS;
        const isFit = ((fits[kind * DEMANDS + demand]! >> turns) & 1) === 1;
        return isFit && serves(lanes.subarray(start, start + BORDERS));
      }),
    );
    return { kinds, count: 0, bag: 0 };
  }

  private total(answer: Answer): number {
    if (answer.bag !== this.bag) {
      answer.bag = this.bag;
      answer.count = 0;
      for (const kind of answer.kinds) answer.count += this.counts[kind]!;
    }
    return answer.count;
  }
}
