import type { Code, CodeSpace } from '@paddock/code-games';

/** A code as its place in the alphabet's order, from 0. */
export type CodeNumber = number;

export function numberOf({ symbols, repeats }: CodeSpace, code: Code): CodeNumber {
  return code.reduce((number, symbol, place) => {
    if (repeats) return number * symbols.length + symbol;
    const taken = code.slice(0, place).filter((earlier) => earlier < symbol).length;
    return number * (symbols.length - place) + symbol - taken;
  }, 0);
}

export function codeAt({ symbols, repeats, length }: CodeSpace, number: CodeNumber): Code {
  const code = Array<number>(length);
  for (let place = length - 1, rest = number; place >= 0; place--) {
    const choices = symbols.length - (repeats ? 0 : place);
    code[place] = rest % choices;
    rest = Math.floor(rest / choices);
    // Without repeats, the later places were counted among the symbols that this one left.
    for (let later = place + 1; !repeats && later < length; later++) {
      if (code[later]! >= code[place]!) code[later]!++;
    }
  }
  return code;
}
