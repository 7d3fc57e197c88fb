// Replies with a mark for each place, as in Wordle. The marks that one symbol earns depend only on
// where it stands in the two codes. So a secret's row of replies is a sum of vectors ("terms"), one
// for each of its symbols, and secrets with a symbol at the same places share that term.
import { LANES, length, MAX_SYMBOLS, sparseArray } from '../common/game';
import { everyCode, spellingOf } from './columns';

/** A byte holds the marks of five places, as digits in base 3. */
export const PLACES_A_BYTE: i32 = 5;

/** By symbol and bit mask of its places in the secret: the term's address, or 0 until needed. */
let terms = new StaticArray<usize>(0);
let rowBytes: i32 = 0;
/** By code number: the address of a zero-terminated list of its terms. */
let termLists = new StaticArray<usize>(0);

export function reserveTerms(bytes: i32): void {
  rowBytes = bytes;
  terms = sparseArray<usize>(MAX_SYMBOLS << length);
  termLists = new StaticArray<usize>(everyCode.count);
}

/**
 * Sums a secret's terms into its row, four vectors at a time. Rows and terms are padded to suit.
 */
export function writeMarks(secret: i32, row: usize): void {
  const list = termsOf(secret);
  for (let offset = 0, end = rowBytes; offset < end; offset += 4 * LANES) {
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = list; load<usize>(at) !== 0; at += 4) {
      const term = load<usize>(at) + offset;
      a = i8x16.add(a, v128.load(term));
      b = i8x16.add(b, v128.load(term, 16));
      c = i8x16.add(c, v128.load(term, 32));
      d = i8x16.add(d, v128.load(term, 48));
    }
    v128.store(row + offset, a);
    v128.store(row + offset, b, 16);
    v128.store(row + offset, c, 32);
    v128.store(row + offset, d, 48);
  }
}

export function termsOf(secret: i32): usize {
  if (termLists[secret] !== 0) return termLists[secret];
  const spelling = spellingOf(secret);
  let end = (termLists[secret] = heap.alloc((length + 1) * sizeof<usize>()));
  for (let place = 0, done = 0; place < length; place++) {
    if ((done >> place) & 1) continue;
    const symbol = i32(load<u8>(spelling + place));
    let places = 0;
    for (let at = place; at < length; at++) places |= i32(load<u8>(spelling + at) === symbol) << at;
    done |= places;
    store<usize>(end, termFor(symbol, places));
    end += sizeof<usize>();
  }
  store<usize>(end, 0);
  return termLists[secret];
}

function termFor(symbol: i32, places: i32): usize {
  const key = (symbol << length) | places;
  if (terms[key] !== 0) return terms[key];
  const term = (terms[key] = heap.alloc(rowBytes));
  for (let block = 0; block < everyCode.blocks; block++) markBlock(term, block, symbol, places);
  return term;
}

/**
 * An exact mark is the digit 2, and a near mark 1. From the left, each misplaced copy in the guess
 * is marked near while the secret has an unmatched (`spare`) copy left.
 */
function markBlock(term: usize, block: i32, symbol: i32, places: i32): void {
  const guesses = everyCode.placesAt(block);
  const sought = i8x16.splat(i8(symbol));
  let spare = i8x16.splat(i8(popcnt(places)));
  for (let left = places; left !== 0; left &= left - 1)
    spare = i8x16.add(spare, i8x16.eq(v128.load(guesses + ctz(left) * LANES), sought));

  let out = term + block * LANES;
  for (let first = 0; first < length; first += PLACES_A_BYTE) {
    let marks = i8x16.splat(0);
    for (let place = first, digit = 1; place < min(length, first + PLACES_A_BYTE); place++) {
      let marked = i8x16.eq(v128.load(guesses + place * LANES), sought);
      const isHit = (places >> place) & 1;
      if (!isHit) {
        marked = v128.and(marked, i8x16.gt_s(spare, i8x16.splat(0)));
        spare = i8x16.add(spare, marked);
      }
      marks = i8x16.add(marks, v128.and(marked, i8x16.splat(i8(digit << isHit))));
      digit *= 3;
    }
    v128.store(out, marks);
    out += everyCode.blocks * LANES;
  }
}
