import type { Code, Feedback } from '@paddock/code-games';

/** Its replies, as numbers in base 3, still fit 16 bits. */
const LONGEST = 10;

/** The places where a symbol stands in a code, one bit for each. */
type Places = number;

/**
 * The replies of `markPlaces` between one code and many, as numbers. The marks that a symbol earns
 * depend only on its places in the two codes, so a reply is a sum of one table entry for each symbol.
 */
export class MarkColumns {
  /** Replies are numbered below this, and the winning one is the last. */
  readonly replies: number;
  /** For each symbol, its places in each of the codes. */
  private readonly columns: Uint16Array[] = [];
  private readonly nowhere: Uint16Array;
  private readonly length: number;

  static suit({ usesMarkPlaces }: Feedback, [code]: readonly Code[]): boolean {
    return usesMarkPlaces === true && code !== undefined && code.length <= LONGEST;
  }

  constructor(codes: readonly Code[]) {
    this.length = codes[0]!.length;
    this.replies = 3 ** this.length;
    this.nowhere = new Uint16Array(codes.length);
    for (const [at, code] of codes.entries()) {
      for (const [place, symbol] of code.entries())
        (this.columns[symbol] ??= new Uint16Array(codes.length))[at]! |= 1 << place;
    }
  }

  /** Writes the reply that `code`, in this role, makes with each of the codes. */
  answer(code: Code, role: 'secret' | 'guess', replies: Uint16Array): void {
    replies.fill(0);
    let done: Places = 0;
    for (let place = 0; place < code.length; place++) {
      if (done & (1 << place)) continue;
      const symbol = code[place]!;
      let places: Places = 0;
      for (let at = place; at < code.length; at++) places |= Number(code[at] === symbol) << at;
      done |= places;
      const [table, column] = [
        tableFor(this.length, role, places),
        this.columns[symbol] ?? this.nowhere,
      ];
      for (let at = 0; at < column.length; at++) replies[at]! += table[column[at]!]!;
    }
  }
}

/** By length, role and places. */
const tables = new Map<number, Uint16Array>();

/** What one symbol adds to a reply, by its places in the other code. */
function tableFor(length: number, role: 'secret' | 'guess', places: Places): Uint16Array {
  const key = (((length << 1) | Number(role === 'secret')) << LONGEST) | places;
  const known = tables.get(key);
  if (known) return known;
  const table = Uint16Array.from({ length: 1 << length }, (_, other) =>
    role === 'secret' ? marksOf(places, other) : marksOf(other, places),
  );
  tables.set(key, table);
  return table;
}

/** A hit is 2 and a near mark 1. From the left, each copy that is no hit takes one that is spare. */
function marksOf(inSecret: Places, inGuess: Places): number {
  let [marks, spare] = [0, inSecret & ~inGuess];
  for (let place = 0; inGuess >> place > 0; place++) {
    if (!(inGuess & (1 << place))) continue;
    if (inSecret & (1 << place)) marks += 2 * 3 ** place;
    else if (spare !== 0) [marks, spare] = [marks + 3 ** place, spare & (spare - 1)];
  }
  return marks;
}
