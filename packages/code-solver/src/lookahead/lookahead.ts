import type { CodeNumber, Part, Position, Splitter } from '../splitter.ts';
import { growAtOnce } from '../timed-ranking.ts';
import { growTree, isTrivial, oneByOneTotal, treeAt, type Tree } from '../tree.ts';
import { guessesAhead } from './estimate.ts';

/** Rivals are compared at this fraction of the width, and only the winner gets it all. */
export const NARROWING = 4;

/** Its guess tells all the secrets apart, or all but a pair; or even the most promising tell nothing. */
export function isBeyondImproving(tree: Tree): boolean {
  return tree.total <= 2 * tree.secrets || tree.total === oneByOneTotal(tree.secrets);
}

/** Improves trees by playing out, at each position, the `width` most promising guesses. */
export class Lookahead {
  constructor(
    private readonly splitter: Splitter,
    private readonly deadline: number,
  ) {}

  /** A tree no worse than the one known. Past the deadline it gives the first that it has. */
  async widen(position: Position, known: Tree | undefined, width: number): Promise<Tree> {
    if (width < 2 || isTrivial(position) || this.isOver()) return known ?? this.firstTree(position);
    const tree = known ?? this.firstTree(position);
    if (isBeyondImproving(tree)) return tree;

    let champion: Tree | undefined;
    for (const guess of this.promising(position, width)) {
      if (this.isOver()) break;
      const parts = this.splitter.split(position, guess);
      const budget = champion?.total ?? Infinity;
      const narrow = Math.floor(width / NARROWING);
      const branches = await this.widenParts(parts, [], narrow, budget - position.secrets.length);
      const rival = branches && treeAt(position, guess, branches);
      if (rival && rival.total < budget) champion = rival;
    }
    const isNew = champion && (champion.guess !== tree.guess || champion.total < tree.total);
    const widened = await this.widenBranches(position, isNew ? champion! : tree, width);
    return widened.total < tree.total ? widened : tree;
  }

  /** The same guess, with each of its branches widened. */
  async widenBranches(position: Position, { guess, branches }: Tree, width: number): Promise<Tree> {
    const parts = this.splitter.split(position, guess);
    return treeAt(position, guess, (await this.widenParts(parts, branches, width, Infinity))!);
  }

  protected isOver(): boolean {
    return Date.now() > this.deadline;
  }

  /** A tree for each part; nothing once their totals are bound to reach the budget. */
  protected async widenParts(
    parts: readonly Part[],
    known: readonly Tree[],
    width: number,
    budget: number,
  ): Promise<Tree[] | undefined> {
    let total = parts.reduce((sum, part) => sum + floorOf(part), 0);
    const branches: Tree[] = [];
    for (const [place, part] of parts.entries()) {
      if (total >= budget) return undefined;
      const branch = await this.widen(part, known[place], width);
      total += branch.total - floorOf(part);
      branches.push(branch);
    }
    return branches;
  }

  private firstTree(position: Position): Tree {
    const { splitter, deadline } = this;
    return (
      growAtOnce(splitter, position, guessesAhead(splitter), deadline) ??
      growTree(splitter, position, (each) => this.isOver() ? undefined : this.promising(each, 1)[0]!)
    );
  }

  /** Guesses that cost the same are mostly mirror images, so one stands for them all. */
  private promising(position: Position, keep: number): CodeNumber[] {
    const measure = guessesAhead(this.splitter);
    // A guess that costs more than this tells nothing.
    const limit = measure.weigh(position.secrets.length) - 0.5;
    return this.splitter
      .rank(position, measure, { keep, limit, distinct: true })
      .map(({ guess }) => guess);
  }
}

function floorOf({ secrets }: Part): number {
  return 2 * secrets.length - 1;
}
