import type { Code, Puzzle } from '@paddock/code-games';
import { costOf, TIE, type Measure } from './measure.ts';
import type { CodeNumber } from './numbering.ts';
import type { Part, Position, Ranked, Shortlist, Splitter } from './splitter.ts';

/** Works for any reply function, and takes no shortcut: it is the kernel's reference. */
export class PlainSplitter implements Splitter {
  private readonly codes: readonly Code[];
  private readonly replyNumbers: ReadonlyMap<string, number>;
  /** By guess, then secret: the reply's number plus one, or zero until it is first asked for. */
  private readonly table: Uint16Array[] = [];

  constructor(readonly puzzle: Puzzle) {
    this.codes = [...puzzle.space.codes()];
    this.replyNumbers = new Map(puzzle.feedback.replies.map((reply, number) => [reply, number]));
  }

  split({ secrets, played }: Position, guess: CodeNumber): Part[] {
    const next = [...played, guess];
    const parts = this.puzzle.feedback.replies.map((reply) => ({
      reply,
      played: next,
      secrets: [] as CodeNumber[],
    }));
    for (const secret of secrets) {
      if (secret !== guess) parts[this.reply(secret, guess)]!.secrets.push(secret);
    }
    return parts.filter((part) => part.secrets.length > 0);
  }

  rank(
    { secrets }: Position,
    measure: Measure,
    { keep, limit = Infinity, distinct }: Shortlist,
  ): Ranked[] {
    const possible = new Set(secrets);
    const sizes = new Uint32Array(this.replyNumbers.size);
    const ranked: Ranked[] = [];
    for (const guess of this.puzzle.hard ? secrets : this.codes.keys()) {
      sizes.fill(0);
      for (const secret of secrets) sizes[this.reply(secret, guess)]!++;
      const isPossible = possible.has(guess);
      const cost = costOf(measure, sizes, isPossible);
      if (cost <= limit + TIE) ranked.push({ guess, cost, isPossible });
    }
    return ranked
      .toSorted((a, b) =>
        areTied(a, b) ? Number(b.isPossible) - Number(a.isPossible) : a.cost - b.cost,
      )
      .filter((each, place, all) => !(distinct && place > 0 && areTied(each, all[place - 1]!)))
      .slice(0, keep);
  }

  private reply(secret: CodeNumber, guess: CodeNumber): number {
    const row = (this.table[guess] ??= new Uint16Array(this.codes.length));
    row[secret] ||=
      1 +
      this.replyNumbers.get(this.puzzle.feedback.reply(this.codes[secret]!, this.codes[guess]!))!;
    return row[secret] - 1;
  }
}

function areTied(a: Ranked, b: Ranked): boolean {
  return Math.abs(a.cost - b.cost) <= TIE;
}
