import type { Code, GuessingRules } from '@paddock/code-rules';
import { isLegal, limitsGuesses } from './legal.ts';
import { PLAIN_PAIRS_KEPT } from './limits.ts';
import { costOf, FEWER_PARTS, TIE, type Measure } from './measure.ts';
import { ReplyNumbers } from './reply-numbers.ts';
import {
  startOf,
  type CodeNumber,
  type Part,
  type SearchPosition,
  type Ranked,
  type Shortlist,
  type Splitter,
} from './splitter.ts';
import { Divider } from './weighted/divider.ts';

/** Works for any reply function, and knows no symmetry: it is the reference for the kernels. */
export class PlainSplitter implements Splitter {
  readonly mostReplies: number = Infinity;
  protected readonly codes: readonly Code[];
  private readonly replyNumbers = new ReplyNumbers();
  /** For each secret, the number of its reply to every guess. */
  private readonly rows = new Map<CodeNumber, Uint16Array>();
  private mostParts: number | undefined;

  constructor(readonly rules: GuessingRules) {
    this.codes = [...rules.space.codes()];
  }

  get branching(): number {
    if (this.mostParts !== undefined) return this.mostParts;
    const start = startOf(this.rules);
    return (this.mostParts =
      start.secrets.length - this.rank(start, FEWER_PARTS, { keep: 1 })[0]!.cost);
  }

  prepare(deadline: number): boolean {
    if (this.mostParts !== undefined || deadline === Infinity) return true;
    for (const secret of startOf(this.rules).secrets) {
      if (Date.now() > deadline) return false;
      this.prepareRow(secret);
    }
    return true;
  }

  split({ secrets, played }: SearchPosition, guess: CodeNumber): Part[] {
    const parts = new Map<string, CodeNumber[]>();
    for (const secret of secrets.filter((each) => each !== guess)) {
      const reply = this.reply(secret, guess);
      if (!parts.get(reply)?.push(secret)) parts.set(reply, [secret]);
    }
    const next = [...played, guess];
    return [...parts.keys()]
      .toSorted()
      .map((reply) => ({ reply, secrets: parts.get(reply)!, played: next }));
  }

  rank(position: SearchPosition, measure: Measure, shortlist: Shortlist): Ranked[] {
    const { keep, limit = Infinity } = shortlist;
    const perfect = keep === 1 && !measure.ofParts ? this.perfectGuess(position) : undefined;
    if (perfect !== undefined) {
      const cost = costOf(measure, [], true);
      return cost > limit + TIE ? [] : [{ guess: perfect, cost, isPossible: true }];
    }
    return this.rankAll(position, measure, shortlist);
  }

  protected prepareRow(secret: CodeNumber): void {
    this.rowOf(secret);
  }

  protected rankAll(
    position: SearchPosition,
    measure: Measure,
    { keep, limit = Infinity, distinct }: Shortlist,
  ): Ranked[] {
    const possible = new Set(position.secrets);
    const sizesOf = this.sizesOn(position);
    const ranked: Ranked[] = [];
    for (const guess of this.legalGuesses(position)) {
      const isPossible = possible.has(guess);
      const cost = costOf(measure, sizesOf(guess), isPossible);
      if (cost > limit + TIE) continue;
      ranked.push({ guess, cost, isPossible });
      // Spares sorting thousands of guesses for the sake of one.
      if (keep === 1) limit = cost;
    }
    return ranked
      .toSorted((a, b) =>
        areTied(a, b) ? Number(b.isPossible) - Number(a.isPossible) : a.cost - b.cost,
      )
      .filter((each, place, all) => !(distinct && place > 0 && areTied(each, all[place - 1]!)))
      .slice(0, keep);
  }

  /** The first secret that tells all the others apart. No guess is better, by any of our measures. */
  private perfectGuess({ secrets }: SearchPosition): CodeNumber | undefined {
    return secrets.find((guess) => {
      const replies = new Set<string>();
      return secrets.every((secret) => replies.size < replies.add(this.reply(secret, guess)).size);
    });
  }

  /** The sizes of a guess's parts: from rows that are kept, unless there are too many to keep. */
  protected sizesOn({ secrets }: SearchPosition): (guess: CodeNumber) => number[] {
    const { codes } = this;
    if (secrets.length * codes.length > PLAIN_PAIRS_KEPT) {
      const candidates = secrets.map((secret) => ({ code: codes[secret]!, weight: 1 }));
      const divider = new Divider(this.rules.feedback, candidates);
      return (guess) => divider.divide(codes[guess]!).map(({ count }) => count);
    }
    const rows = secrets.map((secret) => this.rowOf(secret));
    const counts = new Uint32Array(this.replyNumbers.count);
    return (guess) => partSizes(rows, guess, counts);
  }

  private legalGuesses({ secrets, played }: SearchPosition): Iterable<CodeNumber> {
    const { codes, rules } = this;
    if (!limitsGuesses(rules)) return codes.keys();
    // Recompute the replies from any remaining secret, as they all give the same ones.
    const clues = played.map((guess) => ({
      guess: codes[guess]!,
      reply: this.reply(secrets[0]!, guess),
    }));
    return [...codes.keys()].filter((guess) => isLegal(rules, clues, codes[guess]!));
  }

  private rowOf(secret: CodeNumber): Uint16Array {
    const { codes, rows, replyNumbers } = this;
    const known = rows.get(secret);
    if (known) return known;
    const row = new Uint16Array(codes.length);
    for (let guess = 0; guess < codes.length; guess++)
      row[guess] = replyNumbers.of(this.reply(secret, guess));
    if (rows.size * codes.length > PLAIN_PAIRS_KEPT) rows.clear();
    rows.set(secret, row);
    return row;
  }

  private reply(secret: CodeNumber, guess: CodeNumber): string {
    return this.rules.feedback.reply(this.codes[secret]!, this.codes[guess]!);
  }
}

/** @param counts by reply; all zero before, and again after */
function partSizes(rows: readonly Uint16Array[], guess: CodeNumber, counts: Uint32Array): number[] {
  const replies: number[] = [];
  for (const row of rows) {
    if (counts[row[guess]!]!++ === 0) replies.push(row[guess]!);
  }
  const sizes = replies.map((reply) => counts[reply]!);
  for (const reply of replies) counts[reply] = 0;
  return sizes;
}

function areTied(a: Ranked, b: Ranked): boolean {
  return Math.abs(a.cost - b.cost) <= TIE;
}
