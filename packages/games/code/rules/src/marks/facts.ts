import type { CodeSpace } from '../code-space.ts';
import type { Clue } from '../code.ts';

/** What true replies of `markPlaces` say about one symbol of the secret. */
export interface SymbolFacts {
  /** The places where it stands. */
  readonly at: Set<number>;
  readonly notAt: Set<number>;
  /** How many copies of it there are. */
  least: number;
  most: number;
}

/** By symbol. */
export function factsOf(space: CodeSpace, clues: readonly Clue[]): SymbolFacts[] {
  const facts = space.symbols.map((): SymbolFacts => ({
    at: new Set(),
    notAt: new Set(),
    least: 0,
    most: space.repeats ? space.length : 1,
  }));
  for (const { guess, reply } of clues) {
    for (const [place, symbol] of guess.entries()) {
      const known = facts[symbol]!;
      const marked = guess.filter((each, at) => each === symbol && reply[at] !== '-').length;
      (reply[place] === 'G' ? known.at : known.notAt).add(place);
      known.least = Math.max(known.least, marked, known.at.size);
      if (reply[place] === '-') known.most = Math.min(known.most, marked);
    }
  }
  return facts;
}
