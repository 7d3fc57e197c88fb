import { pegColour } from '@paddock/code-presenter';
import type { CodeSpace } from '@paddock/code-rules';

export const PEG_INK = '#000000';

/** Those of the sixteen that black lettering shows on, each with the colour that it stands in for. */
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

/** By symbol. Ink would round yellow and orange to one of sixteen colours, so each takes another. */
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
