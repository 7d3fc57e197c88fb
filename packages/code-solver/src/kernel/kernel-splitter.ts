import type { Puzzle } from '@paddock/code-games';
import type { Measure } from '../measure.ts';
import type { CodeNumber, Part, Position, Ranked, Shortlist, Splitter } from '../splitter.ts';
import {
  PROBE,
  repliesInOrder,
  startKernel,
  VECTOR_BYTES,
  type Address,
  type Kernel,
} from './instance.ts';

/** The kernel reads this far into a table of weights, however few the secrets. */
const FEWEST_WEIGHTS = 64;

/** Bulls and cows on the WebAssembly kernel. */
export class KernelSplitter implements Splitter {
  readonly branching: number;
  private readonly kernel: Kernel;
  private readonly replies: readonly string[];
  private readonly weights = new Map<Measure, { at: Address; sizes: number }>();
  private readonly secretsAt: Address;
  private readonly playedAt: Address;
  private readonly repliesAt: Address;
  private loaded: readonly CodeNumber[] | undefined;
  private bytes = new Uint8Array();
  private words = new Int32Array();
  private doubles = new Float64Array();

  constructor(readonly puzzle: Puzzle) {
    const { space } = puzzle;
    this.branching = puzzle.feedback.replies.length - 1;
    this.replies = repliesInOrder(space.length);
    this.kernel = startKernel(space, space.size);
    this.kernel.listCodes(space.size);
    this.secretsAt = this.allocate(4 * space.size);
    this.playedAt = this.allocate(4 * space.size);
    this.repliesAt = this.allocate(space.size + VECTOR_BYTES);
  }

  prepare(): boolean {
    return true;
  }

  split({ secrets, played }: Position, guess: CodeNumber): Part[] {
    const { bytes, repliesAt, replies } = this;
    this.load(secrets);
    this.kernel.answerNumbered(guess, repliesAt);
    const byReply = Array<CodeNumber[] | undefined>(replies.length);
    for (let at = 0; at < secrets.length; at++) {
      const reply = bytes[repliesAt + at]!;
      const alike = byReply[reply];
      if (alike) alike.push(secrets[at]!);
      else byReply[reply] = [secrets[at]!];
    }
    const next = played.includes(guess) ? played : [...played, guess];
    const parts: Part[] = [];
    // The last reply is the winning one.
    for (let reply = 0; reply < replies.length - 1; reply++) {
      const alike = byReply[reply];
      if (alike) parts.push({ secrets: alike, played: next, reply: replies[reply]! });
    }
    return parts;
  }

  rank({ secrets, played }: Position, measure: Measure, shortlist: Shortlist): Ranked[] {
    const { kernel, secretsAt, playedAt, puzzle } = this;
    const { limit = Infinity, distinct = false } = shortlist;
    const keep = Math.min(shortlist.keep, puzzle.space.size);
    kernel.setMeasure(
      this.weightsOf(measure, secrets.length),
      measure.combine === 'largest',
      measure.bonus,
    );
    this.load(secrets);
    this.write(played, playedAt);
    const listed = kernel.rank(
      secretsAt,
      playedAt,
      played.length,
      puzzle.hard,
      keep,
      limit,
      distinct,
    );

    const [costs, keys] = [kernel.rankedCosts() / 8, kernel.rankedKeys() / 4];
    const ranked: Ranked[] = [];
    for (let place = 0; place < listed; place++) {
      const key = this.words[keys + place]!;
      ranked.push({
        guess: key % PROBE,
        cost: this.doubles[costs + place]!,
        isPossible: key < PROBE,
      });
    }
    return ranked;
  }

  private load(secrets: readonly CodeNumber[]): void {
    if (secrets === this.loaded) return;
    this.loaded = secrets;
    this.write(secrets, this.secretsAt);
    this.kernel.loadNumbered(this.secretsAt, secrets.length);
  }

  private write(numbers: readonly CodeNumber[], address: Address): void {
    const { words } = this;
    for (let at = 0; at < numbers.length; at++) words[(address >> 2) + at] = numbers[at]!;
  }

  private weightsOf(measure: Measure, secrets: number): Address {
    const known = this.weights.get(measure);
    if (known && known.sizes > secrets + 1) return known.at;
    // The kernel never frees, so a table that must grow at least doubles.
    const sizes = Math.max(FEWEST_WEIGHTS, secrets + 2, 2 * (known?.sizes ?? 0));
    const at = this.allocate(8 * sizes);
    for (let size = 0; size < sizes; size++) this.doubles[at / 8 + size] = measure.weigh(size);
    this.weights.set(measure, { at, sizes });
    return at;
  }

  private allocate(bytes: number): Address {
    const address = this.kernel.allocate(bytes);
    const { buffer } = this.kernel.memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    return address;
  }
}
