import { treeOf, type Tree } from './tree.ts';

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && 'branches' in value && 'wins' in value;
}

/** A tree as two numbers for each node, parents first, to be sent to another thread. */
export function packTree(root: Tree): Int32Array {
  const numbers: number[] = [];
  const pack = ({ guess, wins, branches }: Tree): void => {
    numbers.push(guess, 2 * branches.length + Number(wins));
    branches.forEach(pack);
  };
  pack(root);
  return new Int32Array(numbers);
}

export function unpackTree(numbers: Int32Array): Tree {
  let at = 0;
  const unpack = (): Tree => {
    const guess = numbers[at++]!;
    const shape = numbers[at++]!;
    const branches: Tree[] = [];
    while (branches.length < shape >> 1) branches.push(unpack());
    return treeOf(guess, shape % 2 === 1, branches);
  };
  return unpack();
}
