import type { Random } from '@paddock/engine';
import type { CodeSpace } from '../code-space.ts';
import { MAX_LENGTH, type Code } from '../code.ts';
import type { Budget } from './budget.ts';
import { PlaceGroups, type PlaceCount } from './place-groups.ts';

/** A group's state is the mask of its open cells, and above that how many more it has room for. */
const ONE_MORE = 1 << MAX_LENGTH;
const PLACES = ONE_MORE - 1;
const DEAD_END = -1;
const GROUPS_A_STEP = 8;
/** With more weight to spare than this, too few cells are ruled out to pay for looking. */
const MOST_SLACK = 3;

const ONES = new Uint8Array(ONE_MORE);
for (let mask = 1; mask < ONE_MORE; mask++) ONES[mask] = ONES[mask >> 1]! + (mask & 1);

/**
 * Finds the codes that have so many bulls in each row. It takes a cell of the row that has the fewest
 * to choose from, and afterwards rules that cell out. The weights of a code's cells add up to the
 * bulls of all rows, so a branch ends once the heaviest open cells fall short of that.
 */
export class PlaceSearch {
  private readonly groups: PlaceGroups;
  /** By count: how far its least is below its most. */
  private readonly leeway: Int32Array;
  /** By the number of cells taken: the groups' states, the open places, and the weight still owed. */
  private readonly states: Int32Array;
  private readonly open: Int32Array;
  private readonly owed: Int32Array;
  private readonly filled: Int32Array;
  private readonly code: number[];
  private depth = 0;

  /** @param random scatters the first codes found; to find them all is quicker without it */
  constructor(
    space: CodeSpace,
    rows: readonly PlaceCount[],
    private readonly budget: Budget,
    private readonly random?: Random,
  ) {
    const { counts, shared, size } = (this.groups = new PlaceGroups(space, rows));
    const depths = space.length + 1;
    this.leeway = Int32Array.from(counts, ({ least, most }) => most - least);
    this.states = new Int32Array(depths * size);
    this.open = new Int32Array(depths).fill((1 << space.length) - 1);
    this.owed = new Int32Array(depths).fill(rows.reduce((sum, { least }) => sum + least, 0));
    this.filled = new Int32Array(counts.length);
    this.code = Array<number>(space.length).fill(0);
    for (let group = 0; group < size; group++)
      this.states[group] = shared[group * size + group]! + ONE_MORE * (counts[group]?.most ?? 0);
    for (const [group, { most }] of counts.entries()) if (most === 0) this.close(group, PLACES);
    budget.spend(size * space.length);
  }

  *codes(): Generator<Code> {
    for (; this.advance(); this.depth--) yield [...this.code];
  }

  /** Goes on to the next code. False if there is none, or the budget is spent. */
  private advance(): boolean {
    const steps = Math.ceil(this.groups.size / GROUPS_A_STEP);
    while (this.depth >= 0 && this.budget.spend(steps)) {
      const count = this.weigh() ? this.tightest() : DEAD_END;
      if (count === DEAD_END) this.depth--;
      else if (this.depth === this.code.length) return true;
      else if (count < this.leeway.length) this.takeFrom(count);
      else this.takeAny();
    }
    return false;
  }

  /** Rules out the cells that are too light to reach the weight owed. False if a place is left with none. */
  private weigh(): boolean {
    const { states, depth } = this;
    const { size, weights } = this.groups;
    const at = depth * size;
    const first = this.leeway.length;
    let slack = -this.owed[depth]!;
    let unseen = this.open[depth]!;
    for (let layer = first; layer < size && unseen !== 0; layer++) {
      const heaviest = states[at + layer]! & unseen;
      slack += weights[layer]! * ONES[heaviest]!;
      unseen ^= heaviest;
    }
    if (unseen !== 0 || slack < 0) return false;
    if (slack > MOST_SLACK) return true;

    let outweighed = 0;
    for (let layer = first, heavier = first; layer < size; layer++) {
      while (weights[heavier]! > weights[layer]! + slack) outweighed |= states[at + heavier++]!;
      const light = states[at + layer]! & outweighed;
      if (light !== 0) this.close(layer, light);
    }
    return true;
  }

  /** The count with the fewest open cells for each that it needs; past the last, if none needs any. */
  private tightest(): number {
    const { states, leeway } = this;
    const at = this.depth * this.groups.size;
    let tightest = leeway.length;
    let itsCells = 1;
    let itsNeed = 0;
    for (let count = 0; count < leeway.length; count++) {
      const state = states[at + count]!;
      const need = (state >> MAX_LENGTH) - leeway[count]!;
      const cells = ONES[state & PLACES]!;
      if (cells < need) return DEAD_END;
      if (cells * itsNeed >= itsCells * need) continue;
      tightest = count;
      itsCells = cells;
      itsNeed = need;
    }
    return tightest;
  }

  /** The heaviest cell settles most when it is taken, and lowers the bound most when it is not. */
  private takeFrom(count: number): void {
    const { size, shared } = this.groups;
    let places = this.states[this.depth * size + count]! & PLACES;
    if (this.random) {
      for (let passed = this.random.below(ONES[places]!); passed > 0; passed--)
        places &= places - 1;
      places = lowest(places);
    }
    let layer = this.leeway.length;
    while ((shared[count * size + layer]! & places) === 0) layer++;
    this.take(layer, lowest(shared[count * size + layer]! & places));
  }

  private takeAny(): void {
    const { size } = this.groups;
    const place = lowest(this.open[this.depth]!);
    const layers: number[] = [];
    for (let layer = this.leeway.length; layer < size; layer++)
      if (this.states[this.depth * size + layer]! & place) layers.push(layer);
    this.take(this.random?.pick(layers) ?? layers[0]!, place);
  }

  /** Goes one deeper with a cell, and rules it out here for the way back. `place` is a mask. */
  private take(layer: number, place: number): void {
    const { states, filled, depth } = this;
    const { size, shared, symbols, weights } = this.groups;
    const at = depth * size;
    const next = at + size;
    const counts = this.leeway.length;
    let full = 0;
    for (let group = 0; group < size; group++) {
      let state = states[at + group]! & ~place;
      if (shared[layer * size + group]! & place) {
        states[at + group] = state;
        if (group < counts && (state -= ONE_MORE) < ONE_MORE) filled[full++] = group;
      }
      states[next + group] = state;
    }
    const index = 31 - Math.clz32(place);
    this.code[index] = symbols[layer]![index]!;
    this.open[depth + 1] = this.open[depth]! ^ place;
    this.owed[depth + 1] = this.owed[depth]! - weights[layer]!;
    this.depth++;
    while (full > 0) this.close(filled[--full]!, PLACES);
  }

  /** Rules out a group's cells at these places. */
  private close(group: number, places: number): void {
    const { states } = this;
    const { size, shared } = this.groups;
    const at = this.depth * size;
    const from = group * size;
    for (let other = 0; other < size; other++)
      states[at + other]! &= ~(shared[from + other]! & places);
  }
}

function lowest(mask: number): number {
  return mask & -mask;
}
