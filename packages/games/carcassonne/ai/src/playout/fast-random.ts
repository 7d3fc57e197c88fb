import type { Random } from '@paddock/engine';

const WORD = 2 ** 32;

/**
 * A stream of random choices that costs a few instructions each: Doty-Humphrey's sfc32. Unlike the
 * engine's streams it has a bias, of at most one part in 2^32 for each outcome.
 */
export class FastRandom {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(random: Random) {
    this.a = random.below(WORD) | 0;
    this.b = random.below(WORD) | 0;
    this.c = random.below(WORD) | 0;
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    const { a, b, c } = this;
    const word = (a + b + (this.counter = (this.counter + 1) | 0)) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return ((word >>> 0) * bound * (1 / WORD)) | 0;
  }
}
