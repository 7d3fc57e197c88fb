/** A numerator and a denominator above 0. A code has too few digits for either to lose precision. */
type Fraction = readonly [top: number, bottom: number];

/** The left side of an equation so far: the terms that are complete, and the one that is open. */
export interface LeftSide {
  readonly sum: Fraction;
  readonly term: Fraction;
}

export const NOTHING: LeftSide = { sum: [0, 1], term: [0, 1] };

/** `*` and `/` go first, so they extend the open term, while `+` and `-` begin another. */
export function extend(left: LeftSide, sign: string, number: number): LeftSide {
  const [top, bottom] = left.term;
  if (sign === '*') return { sum: left.sum, term: [top * number, bottom] };
  if (sign === '/') return { sum: left.sum, term: [top, bottom * number] };
  return { sum: total(left), term: [sign === '-' ? -number : number, 1] };
}

/** The value, if it is a whole number from 0. */
export function wholeValue(left: LeftSide): number | undefined {
  const [top, bottom] = total(left);
  return top >= 0 && top % bottom === 0 ? top / bottom : undefined;
}

function total({ sum, term }: LeftSide): Fraction {
  return [sum[0] * term[1] + term[0] * sum[1], sum[1] * term[1]];
}
