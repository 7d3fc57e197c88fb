// The innermost loop: the bulls of 16 guesses at once, for each secret of a group.
import { LANES, length, MAX_LENGTH, MAX_SYMBOLS } from '../common/game';
import { matchOffset, SHORTEST_ROW } from './secrets';

/** The most secrets that one call can count, as each count is a byte. */
export const MOST_COUNTED: i32 = 255;

/** For each symbol at each place, the lanes whose guess has it there, as -1. */
const MATCHES = memory.data((1 + MAX_SYMBOLS * MAX_LENGTH) * LANES, LANES);
/** For each number of bulls, a vector of how many secrets give it. */
const COUNTS = memory.data((MAX_LENGTH + 4) * LANES, LANES);

/** Loads the block of guesses that `countBulls` will work on. `symbols` are those of its family. */
export function loadBlock(block: usize, symbols: u64): void {
  for (let left = symbols; left !== 0; left &= left - 1) {
    const symbol = i32(ctz(left));
    const sought = i8x16.splat(i8(symbol));
    const matches = MATCHES + matchOffset(0, symbol);
    for (let at = 0; at < length * LANES; at += LANES) {
      v128.store(matches + at, i8x16.eq(v128.load(block + at), sought));
    }
  }
}

/** Clears a family's matches. Call it before loading a block of another family. */
export function unloadFamily(symbols: u64): void {
  for (let left = symbols; left !== 0; left &= left - 1) {
    const matches = MATCHES + matchOffset(0, i32(ctz(left)));
    for (let at = 0; at < length * LANES; at += LANES) v128.store(matches + at, i8x16.splat(0));
  }
}

export function countWith(bulls: i32): v128 {
  return v128.load(COUNTS + bulls * LANES);
}

/**
 * Counts, in each lane, the secrets that give each number of bulls from 0 to `most`. Each pass
 * makes four counts, so that they stay in registers.
 */
export function countBulls(list: usize, size: i32, most: i32): void {
  const end = list + size * sizeof<usize>();
  const places = length;
  let rest = i8x16.splat(i8(size));
  for (let first = 0; first < most; first += 4) {
    const none = i8x16.splat(i8(-first));
    const one = i8x16.splat(i8(-first - 1));
    const two = i8x16.splat(i8(-first - 2));
    const three = i8x16.splat(i8(-first - 3));
    let withNone = i8x16.splat(0);
    let withOne = withNone;
    let withTwo = withNone;
    let withThree = withNone;
    let member = list;
    do {
      const bulls = inline.always(minusBulls(load<usize>(member), places));
      withNone = i8x16.sub(withNone, i8x16.eq(bulls, none));
      withOne = i8x16.sub(withOne, i8x16.eq(bulls, one));
      withTwo = i8x16.sub(withTwo, i8x16.eq(bulls, two));
      withThree = i8x16.sub(withThree, i8x16.eq(bulls, three));
    } while ((member += sizeof<usize>()) < end);
    const out = COUNTS + first * LANES;
    v128.store(out, withNone);
    v128.store(out, withOne, 16);
    v128.store(out, withTwo, 32);
    v128.store(out, withThree, 48);
    rest = i8x16.sub(rest, i8x16.add(i8x16.add(withNone, withOne), i8x16.add(withTwo, withThree)));
    v128.store(out, rest, 64);
  }
}

function minusBulls(row: usize, places: i32): v128 {
  let sum = i8x16.add(
    i8x16.add(v128.load(load<u16>(row), MATCHES), v128.load(load<u16>(row, 2), MATCHES)),
    i8x16.add(v128.load(load<u16>(row, 4), MATCHES), v128.load(load<u16>(row, 6), MATCHES)),
  );
  if (places <= SHORTEST_ROW) return sum;
  sum = i8x16.add(sum, v128.load(load<u16>(row, 8), MATCHES));
  if (places === 5) return sum;
  sum = i8x16.add(sum, v128.load(load<u16>(row, 10), MATCHES));
  for (let place = 6; place < places; place++) {
    sum = i8x16.add(sum, v128.load(load<u16>(row + place * sizeof<u16>()), MATCHES));
  }
  return sum;
}
