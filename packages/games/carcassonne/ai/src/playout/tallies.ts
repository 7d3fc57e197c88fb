import {
  REGION_KINDS,
  tallyOf,
  type FigureKind,
  type Piece,
  type Tally,
  type Terms,
} from '@paddock/carcassonne-rules';
import { FEATURE_CODES } from './codes.ts';

/** The lowest digit of a key: a feature × 2, and 1 if the region is complete. */
const STATES = 2 * REGION_KINDS.length;
/** What a key gains with each tile of a region, or each castle beside a field. */
export const SIZE_KEY = STATES;
/** Keys below this are looked up in an array. Those of the base game all are. */
const DENSE_KEYS = 2 ** 17;

/** One digit of a key. */
interface Digit {
  readonly weight: number;
  readonly base: number;
}

export function stateKey(feature: number, isComplete: boolean): number {
  return feature * 2 + (isComplete ? 1 : 0);
}

/** The key that an unfinished region would have if it were complete. */
export function completedKey(key: number): number {
  return key + 1;
}

/**
 * Caches the rule set's scoring for the playout board. A region's tally is packed into one
 * mixed-radix number, its "key", with a digit for each thing counted. The rules are asked once for
 * each key.
 */
export class Tallies {
  /** One more than the largest key. */
  readonly keyCount: number;
  readonly worths: Memo;
  private readonly size: Digit;
  private readonly pennants: Digit;
  private readonly marks: ReadonlyMap<string, Digit>;
  private readonly bonuses: ReadonlyMap<FigureKind, Memo>;

  constructor({ shapes, rules }: Terms) {
    let weight = STATES;
    const digitFor = (most: number): Digit => {
      const digit = { weight, base: most + 1 };
      weight *= digit.base;
      return digit;
    };
    const total = (each: (shape: Terms['shapes'][number]) => number): number =>
      shapes.reduce((sum, shape) => sum + shape.count * each(shape), 0);
    this.size = digitFor(total(({ castles }) => Math.max(1, castles.length)));
    this.pennants = digitFor(total(({ pennant }) => Number(pennant)));
    this.marks = new Map(
      rules.marks.map(({ id }) => [
        id,
        digitFor(total(({ marks = [] }) => marks.filter((mark) => mark === id).length)),
      ]),
    );
    this.keyCount = weight;
    this.worths = new Memo((key) => rules.worth(this.decode(key)));
    this.bonuses = new Map(
      rules.figures
        .filter((figure) => 'bonus' in figure)
        .map((figure) => [figure, new Memo((key) => rules.figureBonus(figure, this.decode(key)))]),
    );
  }

  keyOfMarks({ pennants, marks }: Piece): number {
    return marks.reduce(
      (key, { id }) => key + this.marks.get(id)!.weight,
      pennants * this.pennants.weight,
    );
  }

  sizeIn(key: number): number {
    return read(key, this.size);
  }

  /** The key of the same region with more tiles, or of the same field with more castles. */
  grown(key: number, more: number): number {
    return key + Math.min(more, this.size.base - 1 - this.sizeIn(key)) * SIZE_KEY;
  }

  hasMarks(key: number): boolean {
    return key >= this.pennants.weight * this.pennants.base;
  }

  /** How many of one mark or good. */
  countIn(key: number, mark: string): number {
    return read(key, this.marks.get(mark)!);
  }

  bonus(figure: FigureKind, key: number): number {
    return this.bonuses.get(figure)?.get(key) ?? 0;
  }

  private decode(key: number): Tally {
    const kind = REGION_KINDS.find((each) => FEATURE_CODES[each] === (key % STATES) >> 1)!;
    const marks = [...this.marks.keys()].flatMap((id) =>
      Array<string>(this.countIn(key, id)).fill(id),
    );
    return tallyOf({
      ...(kind === 'garden' ? { feature: 'abbey', garden: true } : { feature: kind }),
      complete: key % 2 === 1,
      size: this.sizeIn(key),
      pennants: read(key, this.pennants),
      marks: marks.toSorted(),
    });
  }
}

function read(key: number, { weight, base }: Digit): number {
  return Math.floor(key / weight) % base;
}

/** Remembers the points for each key. */
class Memo {
  /** One more than the points, so that 0 means unknown. */
  private readonly dense = new Int32Array(DENSE_KEYS);
  private readonly sparse = new Map<number, number>();

  constructor(private readonly ask: (key: number) => number) {}

  get(key: number): number {
    if (key < DENSE_KEYS) return (this.dense[key] ||= this.ask(key) + 1) - 1;
    let points = this.sparse.get(key);
    if (points === undefined) this.sparse.set(key, (points = this.ask(key)));
    return points;
  }
}
