import { extend, NOTHING, wholeValue, type LeftSide } from './arithmetic.ts';

/** Every equation of this length. */
export function listEquations(length: number): string[] {
  const equations: string[] = [];
  // The shortest right side is `=0`.
  const longestLeft = length - 2;
  const grow = (text: string, left: LeftSide): void => {
    // A first number needs a sign and a second after it.
    const digits = longestLeft - text.length - (text === '' ? 2 : 1);
    for (const sign of text === '' ? [''] : ['+', '-', '*', '/']) {
      for (let number = 1; number < 10 ** digits; number++) {
        const further = extend(left, sign, number);
        const used = text.length + sign.length + widthOf(number);
        const value = sign === '' ? undefined : wholeValue(further);
        if (value !== undefined && used + 1 + widthOf(value) === length)
          equations.push(`${text}${sign}${number}=${value}`);
        if (used + 2 <= longestLeft) grow(text + sign + number, further);
      }
    }
  };
  grow('', NOTHING);
  return equations;
}

function widthOf(number: number): number {
  return number < 10 ? 1 : 1 + widthOf(Math.floor(number / 10));
}
