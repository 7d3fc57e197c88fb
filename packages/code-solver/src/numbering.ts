import type { Code, CodeSpace } from '@paddock/code-games';

/** A code as its place in the alphabet's order, from 0. */
export type CodeNumber = number;

/** Numbers the codes of a game that is small enough to list. */
export class CodeList {
  readonly size: number;
  /** Every code's symbols, one code after another. */
  readonly symbols: Uint8Array;

  constructor(readonly space: CodeSpace) {
    this.size = space.size;
    this.symbols = spellOut(space);
  }

  at(number: CodeNumber): Code {
    const { length } = this.space;
    const code: number[] = [];
    for (let place = 0; place < length; place++) code.push(this.symbols[number * length + place]!);
    return code;
  }

  numberOf(code: Code): CodeNumber {
    const { symbols, repeats } = this.space;
    return code.reduce((number, symbol, place) => {
      if (repeats) return number * symbols.length + symbol;
      const taken = code.slice(0, place).filter((earlier) => earlier < symbol).length;
      return number * (symbols.length - place) + symbol - taken;
    }, 0);
  }
}

function spellOut({ size, length, symbols, repeats }: CodeSpace): Uint8Array {
  const all = new Uint8Array(size * length);
  const code = new Uint8Array(length);
  let end = 0;
  const extend = (place: number): void => {
    for (let symbol = 0; symbol < symbols.length; symbol++) {
      if (!repeats && place > 0 && code.lastIndexOf(symbol, place - 1) >= 0) continue;
      code[place] = symbol;
      if (place + 1 < length) extend(place + 1);
      else for (let at = 0; at < length; at++) all[end++] = code[at]!;
    }
  };
  extend(0);
  return all;
}
