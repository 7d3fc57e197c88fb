import type { Code } from '@paddock/code-rules';

/** The places where a symbol stands in a code, one bit for each. */
type Places = number;

/**
 * The replies of `markPlaces` from many secrets to one guess, as numbers. The marks that a symbol earns
 * depend only on its places in the two codes, so a reply is a sum of one table entry for each symbol.
 */
export class MarkColumns {
  /** Replies are numbered below this, and the winning one is the last. */
  readonly replies: number;
  /** For each symbol, its places in each of the codes. */
  private readonly columns: Uint16Array[] = [];
  /** By a symbol's places in the guess. */
  private readonly tables: (Uint16Array | undefined)[];
  private readonly nowhere: Uint16Array;
  private readonly length: number;

  constructor(codes: readonly Code[]) {
    this.length = codes[0]!.length;
    this.replies = 3 ** this.length;
    this.tables = Array<undefined>(1 << this.length).fill(undefined);
    this.nowhere = new Uint16Array(codes.length);
    for (let at = 0; at < codes.length; at++) {
      for (let place = 0; place < this.length; place++)
        (this.columns[codes[at]![place]!] ??= new Uint16Array(codes.length))[at]! |= 1 << place;
    }
  }

  /** Writes the reply that each of the secrets gives. */
  answer(code: Code, replies: Uint16Array): void {
    replies.fill(0);
    let done: Places = 0;
    for (let place = 0; place < code.length; place++) {
      if (done & (1 << place)) continue;
      const symbol = code[place]!;
      let places: Places = 0;
      for (let at = place; at < code.length; at++) places |= Number(code[at] === symbol) << at;
      done |= places;
      const table = (this.tables[places] ??= tableFor(this.length, places));
      const column = this.columns[symbol] ?? this.nowhere;
      for (let at = 0; at < column.length; at++) replies[at]! += table[column[at]!]!;
    }
  }
}

/** What a symbol at these places of a guess adds to a reply, by its places in the secret. */
function tableFor(length: number, places: Places): Uint16Array {
  return new Uint16Array(1 << length).map((_, inSecret) => marksOf(inSecret, places));
}

/**
 * One symbol's marks, as digits in base 3: 2 for exact, 1 for near. From the left, each misplaced
 * copy in the guess is marked near while the secret has an unmatched (`spare`) copy left.
 */
function marksOf(inSecret: Places, inGuess: Places): number {
  let marks = 0;
  let spare = inSecret & ~inGuess;
  for (let place = 0; inGuess >> place > 0; place++) {
    if (!(inGuess & (1 << place))) continue;
    if (inSecret & (1 << place)) marks += 2 * 3 ** place;
    else if (spare !== 0) {
      marks += 3 ** place;
      spare &= spare - 1;
    }
  }
  return marks;
}
