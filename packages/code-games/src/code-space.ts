import { count, ok, quote, refuse, type Random, type Result } from '@paddock/engine';
import type { Code } from './code.ts';
import { canonical, graphemes, type Look } from './symbols.ts';

interface Reading {
  /** This has no effect where the alphabet tells the cases apart. */
  readonly ignoreCase?: boolean;
}

export interface Traits extends Reading {
  /** By symbol, for those that are more than a letter. */
  readonly looks?: readonly (Look | undefined)[];
  /** Where only some of the codes may be the secret. */
  readonly secrets?: CodeSpace | undefined;
}

type Spellings = readonly (readonly [text: string, symbol: number])[];

/** All the codes that may be guessed in a game, and how they are written. */
export class CodeSpace {
  /** Beyond 2^53 this is only near. */
  readonly size: number;
  /** The codes that may be the secret: most often this very space. */
  readonly secrets: CodeSpace;
  readonly looks: readonly (Look | undefined)[];
  private readonly usualCase: Spellings;
  private readonly anyCase: Spellings;

  constructor(
    readonly symbols: readonly string[],
    readonly length: number,
    readonly repeats: boolean,
    { ignoreCase = false, looks = [], secrets }: Traits = {},
  ) {
    const choices = Array.from({ length }, (_, place) => symbols.length - (repeats ? 0 : place));
    this.size = choices.reduce((product, factor) => product * factor, 1);
    this.secrets = secrets ?? this;
    this.looks = looks;
    const exactCase = spell(symbols, (symbol) => [symbol]);
    const tellsCasesApart = new Set(symbols.map((s) => s.toLowerCase())).size < symbols.length;
    this.anyCase = tellsCasesApart ? exactCase : spell(symbols, inEitherCase);
    this.usualCase = ignoreCase ? this.anyCase : exactCase;
  }

  /** Every code, in the alphabet's order. */
  *codes(): Generator<Code> {
    for (let number = 0; number < this.size; number++) yield this.at(number);
  }

  /** The code with this place in the alphabet's order, from 0. */
  at(number: number): Code {
    const { symbols, repeats, length } = this;
    const code = Array<number>(length);
    for (let place = length - 1, rest = number; place >= 0; place--) {
      const choices = symbols.length - (repeats ? 0 : place);
      code[place] = rest % choices;
      rest = Math.floor(rest / choices);
      if (repeats) continue;
      // The later places were counted among the symbols that this one left.
      for (let later = place + 1; later < length; later++) {
        if (code[later]! >= code[place]!) code[later]!++;
      }
    }
    return code;
  }

  numberOf(code: Code): number {
    const { symbols, repeats } = this;
    return code.reduce((number, symbol, place) => {
      if (repeats) return number * symbols.length + symbol;
      const taken = code.slice(0, place).filter((earlier) => earlier < symbol).length;
      return number * (symbols.length - place) + symbol - taken;
    }, 0);
  }

  /** One code, each as likely as any other. */
  pick(random: Random): Code {
    const code: number[] = [];
    while (code.length < this.length) code.push(random.pick(this.symbolsAfter(code)));
    return code;
  }

  /** Reads a code as people type it: spaces and a byte-order mark are ignored. */
  parse(text: string, { ignoreCase = false }: Reading = {}): Result<Code> {
    const spellings = ignoreCase ? this.anyCase : this.usualCase;
    const typed = canonical(text.replace(/\s/g, ''));
    const code: number[] = [];
    for (let at = 0; at < typed.length;) {
      const found = spellings.find(([spelling]) => typed.startsWith(spelling, at));
      if (!found) {
        const stray = graphemes(typed.slice(at, at + 32))[0]!;
        return refuse(`${quote(stray)} is not one of the symbols.`);
      }
      code.push(found[1]);
      at += found[0].length;
    }
    return this.check(code);
  }

  /** The place in the alphabet of one typed character, or -1. */
  findSymbol(character: string, { ignoreCase = false }: Reading = {}): number {
    const spellings = ignoreCase ? this.anyCase : this.usualCase;
    return spellings.find(([spelling]) => spelling === canonical(character))?.[1] ?? -1;
  }

  check(code: Code): Result<Code> {
    if (code.length !== this.length) {
      return refuse(`That is ${count(code.length, 'symbol')}, not ${this.length}.`);
    }
    if (!code.every((symbol) => symbol in this.symbols)) return refuse('That is not a code.');
    const twice = this.repeats ? undefined : code.find((symbol, at) => code.indexOf(symbol) < at);
    if (twice === undefined) return ok(code);
    return refuse(`${quote(this.symbols[twice]!)} is repeated, and this game has no repeats.`);
  }

  format(code: Code): string {
    return this.toSymbols(code).join('');
  }

  toSymbols(code: Code): string[] {
    return code.map((symbol) => this.symbols[symbol] ?? '\ufffd');
  }

  fromSymbols(symbols: readonly string[]): Code {
    return symbols.map((symbol) => this.symbols.indexOf(symbol));
  }

  /** `4 symbols from ABCDEF` */
  describe(): string {
    const symbols = count(this.length, this.repeats ? 'symbol' : 'different symbol');
    return `${symbols} from ${this.symbols.join('')}`;
  }

  private symbolsAfter(prefix: Code): number[] {
    return [...this.symbols.keys()].filter((symbol) => this.repeats || !prefix.includes(symbol));
  }
}

/** Longest first, since one emoji may begin with another. */
function spell(symbols: readonly string[], forms: (symbol: string) => string[]): Spellings {
  return symbols
    .flatMap((symbol, index) => forms(canonical(symbol)).map((form) => [form, index] as const))
    .toSorted(([a], [b]) => b.length - a.length);
}

/** Leaves out a form such as SS for ß, which would read as two other symbols. */
function inEitherCase(symbol: string): string[] {
  const forms = new Set([symbol, symbol.toLowerCase(), symbol.toUpperCase()]);
  return [...forms].filter((form) => form.length === symbol.length);
}
