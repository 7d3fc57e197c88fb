import { OutOfTime } from '../deadline.ts';
import { FEWER_PARTS, type Measure } from '../measure.ts';
import {
  areAllAlike,
  type CodeNumber,
  largestFirst,
  type Position,
  type Splitter,
} from '../splitter.ts';
import { isTrivial, oneByOne, oneByOneTotal, treeAt, type Tree } from '../tree.ts';
import { ANY_DEPTH, idealParts, idealTotal, oneLess, UNSOLVABLE, type Shape } from './floors.ts';
import { Memo, type Finding } from './memo.ts';
import { mirrorTest } from './mirrors.ts';

export interface Limits {
  readonly depth?: number;
  readonly budget?: number;
  /** As `Date.now` gives it, which all threads agree on. */
  readonly deadline?: number;
}

export type Proof = Tree | 'over-budget' | 'out-of-time';

/**
 * The least total for a position, by branch and bound. A budget goes down with each question: an
 * answer below it is exact, and any other is only a floor. Of equally good guesses the first in a
 * fixed order is kept, so the tree depends neither on budgets nor on what was searched before.
 */
export class ExactSearch {
  private readonly memo: Memo;

  private deadline = Infinity;

  constructor(
    private readonly splitter: Splitter,
    memoBytes: number,
  ) {
    this.memo = new Memo(memoBytes);
  }

  /** A floor that is quick to find. */
  floor(position: Position, depth: number = ANY_DEPTH): number {
    return this.lookAhead(position, { depth, branching: this.splitter.branching }).floor;
  }

  /** The best tree that is no deeper than `depth`, if its total is below the budget. */
  search(
    position: Position,
    { depth = ANY_DEPTH, budget = UNSOLVABLE, deadline = Infinity }: Limits,
  ): Proof {
    this.deadline = deadline;
    try {
      return this.bestTree(position, depth, budget) ?? 'over-budget';
    } catch (thrown) {
      if (thrown instanceof OutOfTime) return 'out-of-time';
      throw thrown;
    }
  }

  private bestTree(position: Position, depth: number, budget: number): Tree | undefined {
    const finding = this.lookAhead(position, { depth, branching: this.splitter.branching });
    if (this.solve(position, depth, finding, budget) >= budget) return undefined;
    const guess = finding.guess!;
    const { secrets } = position;
    if (finding.floor === oneByOneTotal(secrets.length) && secrets.length <= depth)
      return oneByOne(secrets);
    const parts = this.splitter.split(position, guess);
    return treeAt(
      position,
      guess,
      parts.map((part) => this.bestTree(part, oneLess(depth), UNSOLVABLE)!),
    );
  }

  /** What is known of a position once every first guess has been tried with ideal parts. */
  private lookAhead(position: Position, shape: Shape): Finding {
    const { secrets } = position;
    if (isTrivial(position)) return { floor: idealTotal(secrets.length, shape), guess: secrets[0] };
    const { hard, keepHints, space } = this.splitter.puzzle;
    // Where more codes may be guessed than can be the secret, the way here settles which are legal.
    const key =
      keepHints || (hard && space.secrets !== space)
        ? [...secrets, ANY_DEPTH, ...position.played]
        : secrets;
    return this.memo.about(key, shape.depth, () => {
      const { guess, cost } = this.splitter.rank(position, idealParts(shape), { keep: 1 })[0]!;
      // So low a cost allows no part of more than two secrets, and those are sure to be ideal.
      return { floor: 2 * secrets.length + cost, guess: cost <= 0 ? guess : undefined };
    });
  }

  private solve(position: Position, depth: number, finding: Finding, budget: number): number {
    if (finding.guess !== undefined || finding.floor >= budget) return finding.floor;
    const secrets = position.secrets.length;
    // No guess splits some of these secrets into more parts than the best one splits them all.
    const mostParts = secrets - this.splitter.rank(position, FEWER_PARTS, { keep: 1 })[0]!.cost;
    if (mostParts === 2 && areAllAlike(this.splitter, position)) {
      finding.guess = position.secrets[0];
      return (finding.floor = idealTotal(secrets, { depth, branching: 1 }));
    }
    const branching = Math.min(mostParts, this.splitter.branching);
    const isMirrored = mirrorTest(this.splitter.puzzle, position.played);
    let best = budget;
    let bestGuess: CodeNumber | undefined;
    for (const guess of this.candidates(position, idealParts({ depth, branching }), () => best)) {
      if (isMirrored(guess)) continue;
      if (Date.now() > this.deadline) throw new OutOfTime();
      const total = this.totalWith(position, guess, { depth: oneLess(depth), branching }, best);
      if (total < best) [best, bestGuess] = [total, guess];
      if (best === finding.floor) break;
    }
    [finding.floor, finding.guess] = [best, bestGuess];
    return best;
  }

  /** The guesses whose floor is below the best so far. The list is lengthened only when it runs out. */
  private *candidates(
    position: Position,
    floors: Measure,
    best: () => number,
  ): Generator<CodeNumber> {
    const limit = (): number => best() - 1 - 2 * position.secrets.length;
    for (let [given, keep] = [0, 1]; ; [given, keep] = [keep, keep * 64]) {
      const ranked = this.splitter.rank(position, floors, { keep, limit: limit() });
      for (const { guess, cost } of ranked.slice(given)) {
        if (cost > limit()) return;
        yield guess;
      }
      if (ranked.length < keep) return;
    }
  }

  private totalWith(position: Position, guess: CodeNumber, shape: Shape, budget: number): number {
    const secrets = position.secrets.length;
    const parts = largestFirst(this.splitter.split(position, guess));
    if (parts.some((part) => part.secrets.length === secrets)) return UNSOLVABLE;
    let total = parts.reduce((sum, part) => sum + idealTotal(part.secrets.length, shape), secrets);
    // Every part is bounded cheaply before any is searched.
    const findings: Finding[] = [];
    for (const part of parts) {
      const finding = this.lookAhead(part, shape);
      findings.push(finding);
      total += finding.floor - idealTotal(part.secrets.length, shape);
      if (total >= budget) return total;
    }
    const floors = findings.map(({ floor }) => floor);
    for (const [place, part] of parts.entries()) {
      total -= floors[place]!;
      total += this.solve(part, shape.depth, findings[place]!, budget - total);
      if (total >= budget) return total;
    }
    return total;
  }
}
