import { expect, test } from 'vitest';
import { highestPlugin } from './highest.fixture.ts';
import { createPaddock } from './paddock.ts';
import { makeRecord } from './record.ts';

const rules = highestPlugin.rules.map((each) => ({ ...each, expandable: true }));
const paddock = createPaddock({ plugins: [{ ...highestPlugin, rules }] });

test.each([
  ['game "higest"', { game: 'higest' }],
  ['alphabet "farm"', { options: { alphabet: 'farm' } }],
  ['expansion "fair"', { options: { fair: true } }],
  ['option "margin"', { options: { margin: 3 } }],
])('a record with the unknown %s needs a plugin, and a new game does not', async (lack, fields) => {
  const choice = { game: 'highest', options: {}, ...fields };
  const record = makeRecord({ ...choice, moves: [] });
  const sentence = `There is no ${lack}: this record needs a plugin, which --plugin loads.`;
  await expect(paddock.replay(record)).rejects.toThrow(sentence);
  await expect(paddock.setUp(record)).rejects.toThrow(sentence);
  await expect(paddock.createMatch({ ...record, roles: [] })).rejects.toThrow(sentence);
  await expect(paddock.setUp(choice)).rejects.toThrow(/^There is no \w+ "\w+"[;.]/);
});
