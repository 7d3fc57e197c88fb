import type { CodeSpace } from '../code-space.ts';
import type { Code } from '../code.ts';
import type { Range } from './range.ts';

/** From `least` to `most` of the guess's symbols are in their right place. */
export interface PlaceCount extends Range {
  readonly guess: Code;
}

const NONE = -1;

/**
 * The tables of a `PlaceSearch`. A cell is a symbol at a place, and its weight is the number of rows
 * whose guess has it. A group has at most one cell at each place, so any part of it is a mask of
 * places. The counts come first: the rows, and without repeats each symbol. Then come the layers,
 * heaviest first, which hold every cell once, and each only cells of one weight.
 */
export class PlaceGroups {
  readonly counts: readonly PlaceCount[];
  /** By group and place. */
  readonly symbols: readonly Code[];
  /** By group. Only layers have one. */
  readonly weights: Int32Array;
  /** At `one * size + other`: the places at which two groups have the same cell. */
  readonly shared: Uint16Array;
  readonly size: number;

  constructor(space: CodeSpace, rows: readonly PlaceCount[]) {
    this.counts = space.repeats ? rows : [...rows, ...onceEach(space)];
    const layers = layersOf(space, rows);
    this.symbols = [...this.counts.map(({ guess }) => guess), ...layers.map(({ cells }) => cells)];
    this.size = this.symbols.length;
    this.weights = new Int32Array(this.size);
    this.weights.set(
      layers.map(({ weight }) => weight),
      this.counts.length,
    );
    this.shared = new Uint16Array(this.size * this.size);
    for (let place = 0; place < space.length; place++) {
      const holders = space.symbols.map((): number[] => []);
      for (const [group, cells] of this.symbols.entries()) holders[cells[place]!]?.push(group);
      for (const groups of holders) {
        for (const one of groups)
          for (const other of groups) this.shared[one * this.size + other]! |= 1 << place;
      }
    }
  }
}

function onceEach({ symbols, length }: CodeSpace): PlaceCount[] {
  const least = symbols.length === length ? 1 : 0;
  return symbols.map((_, symbol) => ({ guess: Array(length).fill(symbol), least, most: 1 }));
}

function layersOf(
  { symbols, length }: CodeSpace,
  rows: readonly PlaceCount[],
): { weight: number; cells: Code }[] {
  const layers: { weight: number; cells: number[] }[] = [];
  for (let place = 0; place < length; place++) {
    const weights = symbols.map(() => 0);
    for (const { guess } of rows) weights[guess[place]!]!++;
    for (const [symbol, weight] of weights.entries()) {
      let layer = layers.find((each) => each.weight === weight && each.cells[place] === NONE);
      if (!layer) layers.push((layer = { weight, cells: Array<number>(length).fill(NONE) }));
      layer.cells[place] = symbol;
    }
  }
  return layers.toSorted((a, b) => b.weight - a.weight);
}
