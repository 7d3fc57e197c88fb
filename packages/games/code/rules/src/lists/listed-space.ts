import { ok, quote, refuse, series, type Random, type Result } from '@paddock/engine';
import { CodeSpace, type Reading, type Traits } from '../code-space.ts';
import type { Code } from '../code.ts';
import { bare, capital, lettersOf } from '../letter-case.ts';

interface Listing {
  readonly codes: readonly Code[];
  /** What the list holds, for the sentence that refuses a code. */
  readonly role: 'secrets' | 'guesses';
  /** A more telling sentence than that, where the rules have one. */
  readonly accept: ((code: Code) => string | undefined) | undefined;
}

/** The codes of a list, such as the words of a language. */
export class ListedSpace extends CodeSpace {
  override readonly size: number;
  override readonly isListed: boolean = true;
  private readonly list: readonly Code[];
  private readonly role: Listing['role'];
  private readonly accept: Listing['accept'];

  constructor({ symbols, length, repeats }: CodeSpace, traits: Traits, listing: Listing) {
    super(symbols, length, repeats, traits);
    this.list = listing.codes
      .toSorted(compare)
      .filter((code, at, sorted) => at === 0 || compare(sorted[at - 1]!, code) !== 0);
    this.size = this.list.length;
    this.role = listing.role;
    this.accept = listing.accept;
  }

  override at(number: number): Code {
    return this.list[number]!;
  }

  override numberOf(code: Code): number {
    for (let low = 0, high = this.size; low < high;) {
      const middle = (low + high) >> 1;
      const order = compare(this.list[middle]!, code);
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  override pick(random: Random): Code {
    return random.pick(this.list);
  }

  /** A word typed without its accents is taken where only one listed word matches. */
  override parse(text: string, reading?: Reading): Result<Code> {
    const code = super.parse(text, reading);
    const matches = code.ok ? [] : this.withAccents(text);
    if (matches.length < 2) return matches[0] ? ok(matches[0]) : code;
    const words = matches.slice(0, 4).map((match) => this.format(match));
    return refuse(`That could be ${series(words, 'or')}, so type its accents.`);
  }

  override check(code: Code): Result<Code> {
    const checked = super.check(code);
    if (!checked.ok || this.numberOf(code) >= 0) return checked;
    const unlisted = `${quote(this.format(code))} is not in this game's list of ${this.role}.`;
    return refuse(this.accept?.(code) ?? unlisted);
  }

  private withAccents(text: string): Code[] {
    const letters = lettersOf(text.replace(/\s/g, '').normalize('NFC'));
    const bareSymbols = this.symbols.map(bare);
    const hasAccents = /\p{M}/u.test(this.symbols.join('').normalize('NFD'));
    if (!hasAccents || letters?.length !== this.length) return [];
    const readings = letters.map((letter) => {
      const [exact, typed] = [
        this.findSymbol(letter, { ignoreCase: true }),
        capital(letter, false),
      ];
      return bareSymbols.map((each, symbol) => symbol === exact || each === typed);
    });
    return this.list.filter((code) => code.every((symbol, place) => readings[place]![symbol]));
  }
}

function compare(one: Code, other: Code): number {
  for (let place = 0; place < one.length; place++) {
    if (one[place] !== other[place]) return one[place]! - other[place]!;
  }
  return 0;
}
