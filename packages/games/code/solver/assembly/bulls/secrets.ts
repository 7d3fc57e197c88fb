// The secrets that are still possible, laid out twice: in columns, to answer one guess for 16
// secrets at a time, and in rows, to answer 16 guesses for one secret.
import { addressOf, bit, LANES, length, MAX_LENGTH, symbolCount, vectorsFor } from '../common/game';
import { spellingOf } from './families';

/** Shorter rows are padded to this, so that the first places need no loop. */
export const SHORTEST_ROW: i32 = 4;

export let secretCount: i32 = 0;
/** The symbols that some secret has, a bit for each. */
export let present: u64 = 0;
/** For each secret, its bulls and cows together, as `countShared` last found them. */
export let shared = new StaticArray<u8>(0);

let stride: i32 = 0;
let rowLength: i32 = 0;
/** A column for each place: the symbol there. */
let places = new StaticArray<u8>(0);
/** A column for each symbol: how many copies the secret has. */
let copies = new StaticArray<u8>(0);
/** For each place of each secret, its `matchOffset`. */
let rows = new StaticArray<u16>(0);
const wanted = new StaticArray<u8>(MAX_LENGTH);

/**
 * The offset of a symbol at a place in `MATCHES` (bulls.ts). Offset 0 never matches, and pads rows.
 */
export function matchOffset(place: i32, symbol: i32): i32 {
  return (1 + symbol * length + place) * LANES;
}

export function rowOf(secret: i32): usize {
  return addressOf(rows) + secret * rowLength * sizeof<u16>();
}

export function reserveSecrets(most: i32): void {
  const room = vectorsFor(most) * LANES;
  rowLength = max(length, SHORTEST_ROW);
  shared = new StaticArray<u8>(room);
  places = new StaticArray<u8>(room * length);
  copies = new StaticArray<u8>(room * symbolCount);
  rows = new StaticArray<u16>(room * rowLength);
}

/** Makes room for `count` secrets. The caller must then call `setSecret` for each. */
export function clearSecrets(count: i32): void {
  secretCount = count;
  stride = vectorsFor(count) * LANES;
  present = 0;
  const end = addressOf(copies) + stride * symbolCount;
  for (let at = addressOf(copies); at < end; at += LANES) v128.store(at, i8x16.splat(0));
}

export function setSecret(secret: i32, spelling: usize): void {
  const row = rowOf(secret);
  for (let place = 0; place < length; place++) {
    const symbol = load<u8>(spelling + place);
    places[place * stride + secret] = symbol;
    copies[symbol * stride + secret]++;
    store<u16>(row + place * sizeof<u16>(), matchOffset(place, symbol));
    present |= bit(symbol);
  }
}

export function loadNumbered(secrets: StaticArray<i32>, count: i32): void {
  clearSecrets(count);
  for (let at = 0; at < count; at++) setSecret(at, spellingOf(secrets[at]));
}

/** Fills `shared` for a guess, given as the address of its sorted symbols. */
export function countShared(sorted: usize): void {
  const out = addressOf(shared);
  for (let at = 0; at < stride; at += LANES) {
    let total = i8x16.splat(0);
    let previous = -1;
    let earlier = 0;
    for (let place = 0; place < length; place++) {
      const symbol = i32(load<u8>(sorted + place));
      earlier = select(earlier + 1, 0, symbol === previous);
      previous = symbol;
      const held = v128.load(addressOf(copies) + symbol * stride + at);
      // A true comparison gives -1, so subtracting it adds one.
      total = i8x16.sub(total, i8x16.gt_s(held, i8x16.splat(i8(earlier))));
    }
    v128.store(out + at, total);
  }
}

/**
 * Writes each secret's reply as one byte. Replies are numbered by shared symbols, then by bulls.
 */
export function answer(guess: usize, out: usize): void {
  for (let place = 0; place < length; place++) {
    const symbol = load<u8>(guess + place);
    let at = place;
    for (; at > 0 && wanted[at - 1] > symbol; at--) wanted[at] = wanted[at - 1];
    wanted[at] = symbol;
  }
  countShared(addressOf(wanted));
  const triangles = i8x16(0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120);
  for (let at = 0; at < stride; at += LANES) {
    const total = v128.load(addressOf(shared) + at);
    // A reply's number is T(total) + bulls, where T is the triangular number. A swizzle has only 16
    // entries and `total` may be 16, so T(total) is computed as T(total - 1) + total.
    let reply = i8x16.add(i8x16.swizzle(triangles, i8x16.sub(total, i8x16.splat(1))), total);
    for (let place = 0; place < length; place++) {
      const column = v128.load(addressOf(places) + place * stride + at);
      reply = i8x16.sub(reply, i8x16.eq(column, v128.load8_splat(guess + place)));
    }
    v128.store(out + at, reply);
  }
}
