import { OutOfTime } from '../deadline.ts';
import type { CodeNumber, Position, Splitter } from '../splitter.ts';
import { isTrivial, oneByOne, oneByOneTotal, treeAt, type Tree } from '../tree.ts';
import { candidatesAt } from './candidates.ts';
import { ANY_DEPTH, idealParts, oneLess, UNSOLVABLE } from './floors.ts';
import type { Prover, Question } from './prover.ts';

export type Proof = Tree | 'over-budget' | 'out-of-time';

/** Enough to tell a pair from a larger part. */
const PAIRS_ONLY = idealParts({ depth: ANY_DEPTH, branching: 2 });

/**
 * The best tree, if its total is below the budget. Of equally good guesses it has the first in a fixed
 * order, so it depends neither on the prover, nor on budgets, nor on what was searched before.
 */
export function bestTree(
  splitter: Splitter,
  prover: Prover,
  position: Position,
  { depth = ANY_DEPTH, budget = UNSOLVABLE, deadline = Infinity, opening }: Partial<Question>,
): Proof {
  const grow = (at: Position, left: number, guess: CodeNumber): Tree => {
    const parts = splitter.split(at, guess);
    const branches = parts.map((part) => treeOf(part, oneLess(left)));
    return treeAt(at, guess, branches);
  };

  const treeOf = (at: Position, left: number): Tree => {
    const { secrets } = at;
    if (isTrivial(at)) return oneByOne(secrets);
    const total = prover.leastTotal(at, { depth: left, budget: UNSOLVABLE, deadline });
    if (total === oneByOneTotal(secrets.length) && secrets.length <= left) return oneByOne(secrets);
    const limit = total - 2 * secrets.length;
    if (limit <= 0 && left > 2)
      return grow(at, left, splitter.rank(at, PAIRS_ONLY, { keep: 1, limit })[0]!.guess);
    const question = { depth: left, budget: total + 1, deadline };
    for (const { guess } of candidatesAt(splitter, at, left, () => total + 1)) {
      if (prover.leastTotal(at, { ...question, opening: guess }) === total)
        return grow(at, left, guess);
    }
    throw new Error('The exact search found a total that no guess reaches.');
  };

  try {
    const total = prover.leastTotal(position, { depth, budget, deadline, opening });
    if (total >= budget) return 'over-budget';
    return opening === undefined ? treeOf(position, depth) : grow(position, depth, opening);
  } catch (thrown) {
    if (thrown instanceof OutOfTime) return 'out-of-time';
    throw thrown;
  }
}
