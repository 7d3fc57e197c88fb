// Packs a tree into two numbers for each node, in preorder: the guess, and then 2 * branches, plus
// 1 if the guess can win. Threads, checkpoint files and the kernel all use this form.
import { figuresOf, type Tree } from './tree.ts';

/** Unpacks its branches on demand, as a search needs only the total of most trees that it grows. */
class PackedTree implements Tree {
  readonly guess: number;
  readonly wins: boolean;
  readonly secrets: number;
  readonly total: number;
  readonly histogram: number[] = [];
  readonly numbers: Int32Array;
  private unpacked: Tree[] | undefined;

  /** @param numbers start with this tree; anything after it is ignored */
  constructor(numbers: Int32Array) {
    this.guess = numbers[0]!;
    this.wins = numbers[1]! % 2 === 1;
    this.numbers = numbers.subarray(0, countWins(numbers, this.histogram));
    const { secrets, total } = figuresOf(this.histogram);
    this.secrets = secrets;
    this.total = total;
  }

  get branches(): readonly Tree[] {
    if (this.unpacked) return this.unpacked;
    const branches: PackedTree[] = [];
    for (let at = 2; at < this.numbers.length; at += branches.at(-1)!.numbers.length)
      branches.push(new PackedTree(this.numbers.subarray(at)));
    return (this.unpacked = branches);
  }
}

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && 'branches' in value && 'wins' in value;
}

export function packTree(root: Tree): Int32Array {
  const numbers: number[] = [];
  const pack = (tree: Tree): void => {
    if (tree instanceof PackedTree) return tree.numbers.forEach((number) => numbers.push(number));
    numbers.push(tree.guess, 2 * tree.branches.length + Number(tree.wins));
    tree.branches.forEach(pack);
  };
  pack(root);
  return new Int32Array(numbers);
}

export function unpackTree(numbers: Int32Array): Tree {
  return new PackedTree(numbers);
}

/** Fills the histogram, and returns the index at which the tree ends. */
function countWins(numbers: Int32Array, histogram: number[]): number {
  /** By depth: the nodes that are still to come there. */
  const left = [1];
  let [at, depth] = [0, 0];
  while (depth >= 0) {
    if (left[depth]!-- === 0) depth--;
    else {
      const shape = numbers[at + 1]!;
      histogram[depth] = (histogram[depth] ?? 0) + (shape & 1);
      left[++depth] = shape >> 1;
      at += 2;
    }
  }
  return at;
}
