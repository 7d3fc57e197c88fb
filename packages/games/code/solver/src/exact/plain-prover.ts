import { OutOfTime } from '../deadline.ts';
import { areAllAlike, type SearchPosition, type Splitter } from '../splitter.ts';
import { isTrivial } from '../tree.ts';
import { candidatesAt } from './candidates.ts';
import { ANY_DEPTH, idealParts, idealTotal } from './floors.ts';
import { Memo, type Finding } from './memo.ts';
import { totalByParts, type Prover, type Question } from './prover.ts';

/** The exact search in TypeScript: the fallback without WebAssembly, and the kernel's reference. */
export class PlainProver implements Prover {
  private readonly memo: Memo;

  constructor(
    private readonly splitter: Splitter,
    memoBytes: number,
  ) {
    this.memo = new Memo(memoBytes);
  }

  floor(position: SearchPosition, depth: number): number {
    return this.lookAhead(position, depth).floor;
  }

  leastTotal(position: SearchPosition, question: Question): number {
    const { depth, budget, opening } = question;
    if (opening !== undefined)
      return totalByParts(this.splitter, this, position, opening, question);
    const finding = this.lookAhead(position, depth);
    if (finding.isLeast || finding.floor >= budget) return finding.floor;
    const best = areAllAlike(this.splitter, position)
      ? idealTotal(position.secrets.length, { depth, branching: 1 })
      : this.tryGuesses(position, question, finding.floor);
    [finding.floor, finding.isLeast] = [best, best < budget];
    return best;
  }

  /** The position's finding. A new one starts from the least lower bound of any first guess. */
  private lookAhead(position: SearchPosition, depth: number): Finding {
    const { secrets } = position;
    const shape = { depth, branching: this.splitter.branching };
    if (isTrivial(position)) return { floor: idealTotal(secrets.length, shape), isLeast: true };
    const { hard, keepHints, space } = this.splitter.rules;
    // Here the legal guesses depend on the guesses played, so those are part of the key.
    const key =
      keepHints || (hard && space.secrets !== space)
        ? [...secrets, ANY_DEPTH, ...position.played]
        : secrets;
    return this.memo.about(key, depth, () => {
      const { cost } = this.splitter.rank(position, idealParts(shape), { keep: 1 })[0]!;
      // At this cost no part has more than two secrets, so the bound is exact.
      return { floor: 2 * secrets.length + cost, isLeast: cost <= 0 };
    });
  }

  private tryGuesses(position: SearchPosition, question: Question, floor: number): number {
    let best = question.budget;
    for (const { guess } of candidatesAt(this.splitter, position, question.depth, () => best)) {
      if (Date.now() > question.deadline) throw new OutOfTime();
      best = Math.min(
        best,
        this.leastTotal(position, { ...question, opening: guess, budget: best }),
      );
      if (best === floor) break;
    }
    return best;
  }
}
