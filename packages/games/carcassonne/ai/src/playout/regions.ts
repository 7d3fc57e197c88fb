import { ABBEY, FIELD } from './codes.ts';
import type { Tables } from './tables.ts';
import { SIZE_KEY, stateKey } from './tallies.ts';

/**
 * Which pieces are joined into regions. A region is identified by one of its pieces, its "head",
 * and its pieces form a circular linked list. Only what a move needs is kept up to date; a region's
 * worth is computed on demand.
 */
export class Regions {
  /** By piece. */
  readonly heads: Int32Array;
  private readonly ring: Int32Array;
  /** By head: the open borders, or an abbey's missing neighbours. The region is complete at 0. */
  readonly openings: Int32Array;
  /** By head: a sum of `oneFollowerOf`, once for each follower that a figure counts as. */
  readonly followers: Int32Array;
  /** By head: the number of pieces. */
  readonly sizes: Int32Array;

  /** One buffer behind all the arrays above, so that one call copies them. */
  private readonly memory: Int32Array;
  /**
   * By tile or castle: the value of `counts` when it was last visited, so that none is counted
   * twice.
   */
  private readonly seen: Float64Array;
  private counts = 0;
  /** The heads that `castlesBeside` found. */
  readonly found: Int32Array;

  constructor(private readonly tables: Tables) {
    const { pieceCount, tileCount } = tables;
    const part = (nth: number): Int32Array =>
      this.memory.subarray(nth * pieceCount, (nth + 1) * pieceCount);
    this.memory = new Int32Array(5 * pieceCount);
    this.heads = part(0);
    this.ring = part(1);
    this.openings = part(2);
    this.followers = part(3);
    this.sizes = part(4).fill(1);
    this.seen = new Float64Array(Math.max(pieceCount, tileCount));
    this.found = new Int32Array(pieceCount);
    this.openings.set(tables.openings);
    for (let piece = 0; piece < pieceCount; piece++) this.heads[piece] = this.ring[piece] = piece;
  }

  copy(other: Regions): void {
    this.memory.set(other.memory);
  }

  /** Closes the border between two pieces, and gives the region that now has both. */
  join(one: number, other: number): number {
    const { heads, ring, openings, followers, sizes } = this;
    let small = heads[one]!;
    let large = heads[other]!;
    if (small !== large) {
      if (sizes[small]! > sizes[large]!) {
        small = large;
        large = heads[one]!;
      }
      let last = small;
      for (heads[last] = large; ring[last] !== small; heads[last] = large) last = ring[last]!;
      ring[last] = ring[large]!;
      ring[large] = small;
      sizes[large]! += sizes[small]!;
      openings[large]! += openings[small]!;
      followers[large]! += followers[small]!;
      followers[small] = 0;
    }
    openings[large]! -= 2;
    return large;
  }

  /** The region's points if it were scored now. */
  worth(head: number): number {
    return this.tables.tallies.worths.get(this.tally(head));
  }

  /** The key of its tally, from which `Tallies` reads its size and its marks. */
  tally(head: number): number {
    const feature = this.tables.features[head]!;
    const openings = this.openings[head]!;
    const state = stateKey(feature, openings === 0);
    if (feature >= ABBEY) return state + (9 - openings) * SIZE_KEY;
    if (feature === FIELD) return state + this.castlesBeside(head, true) * SIZE_KEY;
    return state + this.keyOfTilesAndMarks(head);
  }

  /**
   * Fills `found` with the completed castles that a field touches, or with the unfinished ones.
   * @returns how many there are
   */
  castlesBeside(head: number, areComplete: boolean): number {
    const { tiles, firstPieces, castles } = this.tables;
    let total = 0;
    let piece = head;
    this.counts++;
    do {
      for (let bits = castles[piece]!; bits !== 0; bits &= bits - 1) {
        const castle = this.heads[firstPieces[tiles[piece]!]! + lowestBit(bits)]!;
        if ((this.openings[castle] === 0) === areComplete && this.sight(castle) === 1)
          this.found[total++] = castle;
      }
      piece = this.ring[piece]!;
    } while (piece !== head);
    return total;
  }

  private keyOfTilesAndMarks(head: number): number {
    const { tiles, markKeys } = this.tables;
    let total = 0;
    let piece = head;
    this.counts++;
    do {
      total += this.sight(tiles[piece]!) * SIZE_KEY + markKeys[piece]!;
      piece = this.ring[piece]!;
    } while (piece !== head);
    return total;
  }

  /**
   * Marks a tile or castle as visited. Returns 1 on the first visit of this count, and 0 after
   * that.
   */
  private sight(thing: number): number {
    if (this.seen[thing] === this.counts) return 0;
    this.seen[thing] = this.counts;
    return 1;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
