import { pegColour } from '@paddock/code-presenter';
import type { CodeSpace } from '@paddock/code-rules';

export const PEG_INK = '#000000';

/**
 * The basic terminal colours that are light enough for black text, each with the RGB colour that it
 * resembles.
 */
const BASIC: readonly (readonly [name: string, likeness: string])[] = [
  ['redBright', '#ff6b6b'],
  ['yellowBright', '#ffd43b'],
  ['greenBright', '#69db7c'],
  ['blueBright', '#4dabf7'],
  ['magentaBright', '#da77f2'],
  ['yellow', '#ffa94d'],
  ['cyanBright', '#3bc9db'],
  ['magenta', '#faa2c1'],
  ['green', '#c0eb75'],
  ['whiteBright', '#f8f9fa'],
];

/**
 * By symbol. With only sixteen colours, Ink would draw yellow and orange alike, so each peg is
 * given its own.
 */
export function pegColors({ symbols, looks }: Pick<CodeSpace, 'symbols' | 'looks'>): string[] {
  const wanted = symbols.map((_, symbol) => pegColour({ looks }, symbol));
  if (process.stdout.hasColors(256)) return wanted;
  let free: typeof BASIC = [];
  return wanted.map((colour) => {
    const [nearest, ...others] = (free.length > 0 ? free : BASIC).toSorted(
      ([, a], [, b]) => distance(a, colour) - distance(b, colour),
    );
    free = others;
    return nearest![0];
  });
}

function distance(one: string, other: string): number {
  return Math.hypot(
    ...[1, 3, 5].map(
      (at) => parseInt(one.slice(at, at + 2), 16) - parseInt(other.slice(at, at + 2), 16),
    ),
  );
}
