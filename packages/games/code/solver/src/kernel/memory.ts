import type { Measure } from '../measure.ts';
import type { Ranked } from '../splitter.ts';
import { PROBE, type Address, type Ranker } from './module.ts';

/** A kernel reads this far into a table of weights, however few the secrets. */
const FEWEST_WEIGHTS = 64;

/** Copies numbers and measures into a kernel's memory, and reads rankings out. */
export class KernelMemory {
  private readonly weights = new Map<Measure, { at: Address; sizes: number }>();
  private views = { bytes: new Uint8Array(), words: new Int32Array(), doubles: new Float64Array() };

  constructor(private readonly kernel: Ranker) {}

  get bytes(): Uint8Array {
    return this.current().bytes;
  }

  get words(): Int32Array {
    return this.current().words;
  }

  write(numbers: readonly number[], address: Address): void {
    const { words } = this;
    for (let at = 0; at < numbers.length; at++) words[(address >>> 2) + at] = numbers[at]!;
  }

  read(address: Address, count: number): number[] {
    const { words } = this;
    const numbers: number[] = [];
    for (let at = 0; at < count; at++) numbers.push(words[(address >>> 2) + at]!);
    return numbers;
  }

  setMeasure(measure: Measure, secrets: number): void {
    const weights = this.weightsOf(measure, secrets);
    this.kernel.setMeasure(weights, measure.combine === 'largest', measure.bonus);
  }

  readRanked(count: number): Ranked[] {
    const { words, doubles } = this.current();
    const [costs, keys] = [this.kernel.rankedCosts() / 8, this.kernel.rankedKeys() / 4];
    const ranked: Ranked[] = [];
    for (let place = 0; place < count; place++) {
      const key = words[keys + place]!;
      ranked.push({ guess: key % PROBE, cost: doubles[costs + place]!, isPossible: key < PROBE });
    }
    return ranked;
  }

  private weightsOf(measure: Measure, secrets: number): Address {
    const known = this.weights.get(measure);
    if (known && known.sizes > secrets + 1) return known.at;
    // A kernel never frees, so a table that must grow at least doubles.
    const sizes = Math.max(FEWEST_WEIGHTS, secrets + 2, 2 * (known?.sizes ?? 0));
    const at = this.kernel.allocate(8 * sizes);
    const { doubles } = this.current();
    for (let size = 0; size < sizes; size++) doubles[at / 8 + size] = measure.weigh(size);
    this.weights.set(measure, { at, sizes });
    return at;
  }

  private current(): KernelMemory['views'] {
    if (this.views.bytes.length > 0) return this.views;
    const { buffer } = this.kernel.memory;
    return (this.views = {
      bytes: new Uint8Array(buffer),
      words: new Int32Array(buffer),
      doubles: new Float64Array(buffer),
    });
  }
}
