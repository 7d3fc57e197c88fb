import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** A stream of random choices. What a seed gives is part of the API, and never changes. */
export interface Random {
  /** A whole number from 0 to `bound` - 1. `bound` is at most 2^32. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
}

export function unpredictableSeed(): string {
  return bytesToHex(randomBytes(16));
}

/** A seed for one purpose. It tells nothing of the seed it came from, or of its siblings. */
export function deriveSeed(seed: string, ...purpose: readonly (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([seed, ...purpose]))));
}

export function seededRandom(seed: string): Random {
  const next = xoshiro128(new DataView(sha256(utf8ToBytes(seed)).buffer));
  const below = (bound: number): number => {
    if (!(bound >= 1 && bound <= 2 ** 32)) throw new RangeError(`Cannot choose among ${bound}.`);
    // Reject the values above the last whole multiple of `bound`, to avoid modulo bias.
    const limit = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const value = next();
      if (value < limit) return value % bound;
    }
  };
  return { below, pick: (items) => items[below(items.length)]! };
}

/** xoshiro128**, from Blackman and Vigna, "Scrambled Linear Pseudorandom Number Generators". */
function xoshiro128(state: DataView): () => number {
  let a = state.getInt32(0);
  let b = state.getInt32(4);
  let c = state.getInt32(8);
  let d = state.getInt32(12);
  return () => {
    const result = Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11);
    return result;
  };
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
