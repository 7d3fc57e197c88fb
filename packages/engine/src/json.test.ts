import { expect, test } from 'vitest';
import { parseJson } from './json.ts';
import { resolveOptions } from './options.ts';
import { parseRecord } from './record.ts';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test('depth and values are limited, and what strings hold counts for neither', () => {
  expect(parseJson(nested(100)).ok).toBe(true);
  expect(parseJson(nested(101))).toMatchObject({ reason: 'It is nested more than 100 deep.' });
  expect(parseJson('[1,2,3]', { values: 4 }).ok).toBe(true);
  expect(parseJson('[1,2,3,4]', { values: 4 })).toMatchObject({
    reason: 'It is over the limit of 4 values.',
  });
  const texts = ['\\', '"[[[,,,', '{{{'];
  expect(parseJson(JSON.stringify(texts), { depth: 1, values: 4 })).toMatchObject({ value: texts });
});

test.each([`"options": {"length": ${nested(20_000)}}`, `"extra": ${nested(20_000)}`])(
  'a record nested too deep is refused (%#)',
  (field) => {
    const text = `{"format": "paddock-record", "version": 1, "game": "moo", "moves": [], ${field}}`;
    expect(parseRecord(text)).toMatchObject({ reason: 'It is nested more than 100 deep.' });
  },
);

test('so is an option that comes by another way', () => {
  const spec = { key: 'hard', type: 'boolean', description: '' } as const;
  expect(resolveOptions([spec], { hard: JSON.parse(nested(20_000)) })).toMatchObject({
    reason: 'The option hard must be true or false, not a list.',
  });
});
