import { expect, test } from 'vitest';
import { BASE_TILES } from './base-tiles.ts';
import { findFlaw } from './flaws.ts';

const [start] = BASE_TILES;

test('the base set is sound, with 72 tiles, 10 pennants and 6 abbeys', () => {
  const total = (shapes) => shapes.reduce((sum, { count }) => sum + count, 0);
  expect(findFlaw(BASE_TILES)).toBeUndefined();
  expect(total(BASE_TILES)).toBe(72);
  expect(total(BASE_TILES.filter(({ pennant }) => pennant))).toBe(10);
  expect(total(BASE_TILES.filter(({ abbey }) => abbey))).toBe(6);
});

test.each([
  [['A', 'B'], 'Each tile needs'],
  [BASE_TILES.slice(1), 'no start tile'],
  [[start, start], 'listed twice'],
  [[start, { ...start, index: 'a b' }], 'needs an index'],
  [[{ ...start, count: 0 }], 'needs a count'],
  [[{ ...start, roads: ['EX'] }], 'by the edges'],
  [[{ ...start, edges: 'CFFF' }], 'edges that disagree'],
  [[{ ...start, fields: start.fields.slice(1) }], 'to one field'],
  [[{ ...start, fields: start.fields.map((field) => ({ ...field, castles: [1] })) }], 'not there'],
])("a plugin's flawed tiles are refused in a sentence (%#)", (shapes, reason) => {
  expect(findFlaw(shapes)).toContain(reason);
});
