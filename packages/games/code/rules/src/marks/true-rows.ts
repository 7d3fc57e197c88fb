import type { CodeSpace } from '../code-space.ts';
import type { Clue, Code } from '../code.ts';
import type { Budget } from '../search/budget.ts';

/** What true marks say of one symbol. Places are bits. */
interface Bounds {
  readonly at: number;
  readonly notAt: number;
  readonly least: number;
  readonly most: number;
}

/** One truth that may lie behind a row, with what it says of each symbol of the guess. */
interface Reading {
  readonly clue: Clue;
  readonly says: readonly (Bounds & { readonly symbol: number })[];
  readonly hits: number;
}

/** What the readings chosen so far say together. */
interface Known {
  readonly bySymbol: readonly Bounds[];
  /** The places whose symbol is known. */
  readonly hits: number;
  /** How many symbols are known to be in the secret, placed or not. */
  readonly copies: number;
}

/** A guess, and the true replies of `markPlaces` that may lie behind the one that it got. */
interface DoubtedRow {
  readonly guess: Code;
  readonly truths: readonly string[];
}

/** Naming the rows that conflict takes dozens of searches over the same rows. */
const readingsOfTruths = new WeakMap<readonly string[], WeakMap<Code, Reading[]>>();

/**
 * The ways to choose a truth for each row so that they agree on the places and counts of the symbols.
 * Every way that a string fits is among them. Each choice prunes the other rows' truths, and the row
 * with the fewest left goes next, so a contradiction is found wherever its rows stand.
 */
export function chooseTruths(
  { symbols, length, repeats }: CodeSpace,
  rows: readonly DoubtedRow[],
  budget: Budget,
): Iterable<readonly Clue[]> {
  function* choose(
    known: Known,
    open: readonly (readonly Reading[])[],
    chosen: readonly Clue[],
  ): Generator<readonly Clue[]> {
    if (!budget.spend(symbols.length) || !canFill(known, length)) return;
    const left: Reading[][] = [];
    for (const readings of open) {
      budget.spend(readings.length);
      const agreeing = readings.filter((reading) => agrees(known, reading, length));
      if (agreeing.length === 0) return;
      left.push(agreeing);
    }
    if (left.length === 0) return yield chosen;
    const next = left.reduce((a, b) => (b.length < a.length ? b : a));
    const others = left.filter((readings) => readings !== next);
    for (const reading of next)
      yield* choose(add(known, reading), others, [...chosen, reading.clue]);
  }
  const unknown = { at: 0, notAt: 0, least: 0, most: repeats ? length : 1 };
  const start = { bySymbol: symbols.map(() => unknown), hits: 0, copies: 0 };
  return choose(start, rows.map(readingsOf), []);
}

function readingsOf({ guess, truths }: DoubtedRow): Reading[] {
  const byGuess = readingsOfTruths.get(truths) ?? new WeakMap<Code, Reading[]>();
  const readings =
    byGuess.get(guess) ??
    truths
      .map((reply) => ({ guess, reply }))
      .filter(canOccur)
      .map(readingOf);
  readingsOfTruths.set(truths, byGuess.set(guess, readings));
  return readings;
}

/** Of the copies of a symbol, those that are near come before those that miss. */
function canOccur({ guess, reply }: Clue): boolean {
  const missesBefore = (place: number): boolean =>
    guess.some((symbol, at) => at < place && symbol === guess[place] && reply[at] === '-');
  return guess.every((_, place) => reply[place] !== 'Y' || !missesBefore(place));
}

function readingOf(clue: Clue): Reading {
  const { guess, reply } = clue;
  const says = [...new Set(guess)].map((symbol) => {
    let [at, notAt, least, isAll] = [0, 0, 0, false];
    for (let place = guess.indexOf(symbol); place >= 0; place = guess.indexOf(symbol, place + 1)) {
      if (reply[place] === 'G') at |= 1 << place;
      else notAt |= 1 << place;
      if (reply[place] === '-') isAll = true;
      else least++;
    }
    return { symbol, at, notAt, least, most: isAll ? least : guess.length };
  });
  return { clue, says, hits: says.reduce((hits, { at }) => hits | at, 0) };
}

function agrees(known: Known, reading: Reading, length: number): boolean {
  const hits = known.hits | reading.hits;
  let { copies } = known;
  for (const said of reading.says) {
    const before = known.bySymbol[said.symbol]!;
    const { at, notAt, least, most } = both(before, said);
    const isTaken = said.at & known.hits & ~before.at;
    const room = length - countOf((notAt | hits) & ~at);
    if (isTaken || at & notAt || least > most || least > room) return false;
    copies += least - before.least;
  }
  return copies <= length;
}

function add(known: Known, { says, hits }: Reading): Known {
  const bySymbol = [...known.bySymbol];
  for (const said of says) bySymbol[said.symbol] = both(bySymbol[said.symbol]!, said);
  const copies = bySymbol.reduce((sum, { least }) => sum + least, 0);
  return { bySymbol, hits: known.hits | hits, copies };
}

function both(one: Bounds, other: Bounds): Bounds {
  const at = one.at | other.at;
  return {
    at,
    notAt: one.notAt | other.notAt,
    least: Math.max(one.least, other.least, countOf(at)),
    most: Math.min(one.most, other.most),
  };
}

/** Whether every place has a symbol that may stand there, and there are copies enough. */
function canFill({ bySymbol, hits, copies }: Known, length: number): boolean {
  const free = ((1 << length) - 1) & ~hits;
  let [reached, spare] = [0, 0];
  for (const { at, notAt, least, most } of bySymbol) {
    const unplaced = (copies === length ? least : most) - countOf(at);
    const room = countOf(free & ~notAt);
    if (least - countOf(at) > room) return false;
    if (unplaced > 0) reached |= free & ~notAt;
    spare += Math.min(unplaced, room);
  }
  return reached === free && spare >= countOf(free);
}

function countOf(places: number): number {
  let count = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) count++;
  return count;
}
