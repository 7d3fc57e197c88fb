export const LANES: i32 = 16;
export const MAX_LENGTH: i32 = 16;
export const MAX_SYMBOLS: i32 = 64;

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
