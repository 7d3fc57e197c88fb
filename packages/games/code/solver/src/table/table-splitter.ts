import type { Measure } from '../measure.ts';
import { PlainSplitter } from '../plain-splitter.ts';
import type { CodeNumber, SearchPosition, Ranked, Shortlist } from '../splitter.ts';
import { ReplyTable } from './reply-table.ts';

/**
 * Ranks guesses for any game on the WebAssembly table. `split` needs few replies, so it asks the
 * rules.
 */
export class TableSplitter extends PlainSplitter {
  private started: ReplyTable | undefined;

  get table(): ReplyTable {
    return (this.started ??= new ReplyTable(this.rules, this.codes));
  }

  protected override prepareRow(secret: CodeNumber): void {
    this.table.prepareRow(secret);
  }

  protected override rankAll(
    position: SearchPosition,
    measure: Measure,
    shortlist: Shortlist,
  ): Ranked[] {
    return measure.ofParts
      ? super.rankAll(position, measure, shortlist)
      : this.table.rank(position, measure, shortlist);
  }

  protected override sizesOn(position: SearchPosition): (guess: CodeNumber) => number[] {
    return this.table.sizesOn(position);
  }
}
