// The game's dimensions, and helpers that both kernels use.
//
// The kernels work on 128-bit SIMD vectors of 16 bytes, or "lanes". A "block" is 16 guesses, one in
// each lane, and a set of lanes is a 16-bit mask. A code's "spelling" is its symbols, a byte each.
// src/splitter.ts defines the solver's other terms.

export const LANES: i32 = 16;
export const MAX_LENGTH: i32 = 16;
export const MAX_SYMBOLS: i32 = 64;
export const MOST_REPLIES: i32 = 1 << 16;

export let length: i32 = 0;
export let symbolCount: i32 = 0;
export let repeats: bool = true;

export function setGame(codeLength: i32, symbols: i32, mayRepeat: bool): void {
  length = codeLength;
  symbolCount = symbols;
  repeats = mayRepeat;
}

export function addressOf<T>(array: StaticArray<T>): usize {
  return changetype<usize>(array);
}

export function vectorsFor(lanes: i32): i32 {
  return (lanes + LANES - 1) >> 4;
}

export function bit(symbol: i32): u64 {
  return u64(1) << u64(symbol);
}

/**
 * An array that is not zero-filled: fresh memory is zero already, and uses no RAM until touched.
 */
export function sparseArray<T>(count: i32): StaticArray<T> {
  return changetype<StaticArray<T>>(heap.alloc(count * sizeof<T>()));
}
