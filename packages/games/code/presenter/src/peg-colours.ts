import type { CodeSpace } from '@paddock/code-rules';

/** All light enough for black lettering, and the first six far apart in hue. */
const COLOURS = [
  '#ff6b6b',
  '#ffd43b',
  '#69db7c',
  '#4dabf7',
  '#da77f2',
  '#ffa94d',
  '#3bc9db',
  '#faa2c1',
  '#c0eb75',
  '#ced4da',
];

export function pegColour({ looks }: Pick<CodeSpace, 'looks'>, symbol: number): string {
  return looks[symbol]?.colour ?? COLOURS[symbol % COLOURS.length]!;
}
