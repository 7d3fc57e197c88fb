import { NONE } from './codes.ts';
import type { FastRandom } from './fast-random.ts';
import type { Tables } from './tables.ts';

/**
 * The tiles that are still to be drawn, each in a slot. Those of the lowest draw rank, which must
 * be drawn next, are at the end; otherwise their order means nothing.
 */
export class Bag {
  size: number;
  private readonly slots: Int32Array;
  /** The first slot that may be drawn from. */
  private open = 0;

  constructor(private readonly tables: Tables) {
    this.size = tables.tileCount;
    this.slots = tables.kinds
      .map((_, tile) => tile)
      .toSorted((a, b) => this.rankOf(b) - this.rankOf(a) || a - b);
    this.reopen();
  }

  copy(other: Bag): void {
    this.size = other.size;
    this.open = other.open;
    this.slots.set(other.slots);
  }

  /** A uniformly random slot among those that may be drawn next. */
  anySlot(rng: FastRandom): number {
    return this.open + rng.below(this.size - this.open);
  }

  /** The kind of each tile that may be drawn next. */
  nextKinds(): number[] {
    return Array.from(
      this.slots.subarray(this.open, this.size),
      (tile) => this.tables.kinds[tile]!,
    );
  }

  /**
   * Takes from any slot, whatever its rank, as a position is not set up in the order it was played.
   */
  take(slot: number): number {
    const { slots } = this;
    const tile = slots[slot]!;
    if (slot >= this.open) slots[slot] = slots[--this.size]!;
    else {
      slots.copyWithin(slot, slot + 1, this.size--);
      this.open--;
    }
    if (this.open === this.size) this.reopen();
    return tile;
  }

  kindIn(slot: number): number {
    return this.tables.kinds[this.slots[slot]!]!;
  }

  /** The first slot with a tile of this kind. */
  slotOf(kind: number): number {
    for (let slot = 0; slot < this.size; slot++) if (this.kindIn(slot) === kind) return slot;
    return NONE;
  }

  private reopen(): void {
    const { slots, size } = this;
    let open = size;
    while (open > 0 && this.rankOf(slots[open - 1]!) === this.rankOf(slots[size - 1]!)) open--;
    this.open = open;
  }

  private rankOf(tile: number): number {
    return this.tables.drawRanks[this.tables.kinds[tile]!]!;
  }
}
