import { NONE, type Tables } from './tables.ts';

/** The tiles that are still to be drawn, each in a slot. Their order means nothing. */
export class Bag {
  size: number;
  private readonly slots: Int32Array;

  constructor(private readonly tables: Tables) {
    this.size = tables.tileCount;
    this.slots = tables.kinds.map((_, tile) => tile);
  }

  copy(other: Bag): void {
    this.size = other.size;
    this.slots.set(other.slots);
  }

  take(slot: number): number {
    const tile = this.slots[slot]!;
    this.slots[slot] = this.slots[--this.size]!;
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
}
