import { expect, test } from 'vitest';
import { Catalog } from './catalog.ts';
import { checkPluginAmong } from './conformance/check-plugin.ts';
import { highestPlugin } from './highest.fixture.ts';
import { createPaddock } from './paddock.ts';
import type { Plugin } from './plugin.ts';
import { randomRole } from './random-role.ts';

const highest = highestPlugin.rules![0]!;

/** One of each kind, all described by the plugin's name. */
const everything = (name: string, game = 'game'): Plugin => {
  const entry = { id: 'same', family: 'numbers', description: name };
  return {
    name,
    apiVersion: 1,
    rules: [{ ...highest, ...entry, expandable: true }],
    alphabets: [{ ...entry, pieces: [name] }],
    expansions: [{ ...entry, content: name }],
    roles: [{ ...randomRole, ...entry }],
    presets: [{ id: game, description: name, rules: 'same', alphabet: 'same' }],
  };
};

test("a plugin's id takes precedence over a built-in's, of every kind", async () => {
  const paddock = createPaddock({ builtIn: [everything('old')], plugins: [everything('new')] });
  const { presets, alphabets, expansions, roles } = paddock.catalog;
  const lists = [presets, alphabets, expansions, roles.filter(({ id }) => id === 'same')];
  for (const list of lists) expect(list).toMatchObject([{ description: 'new' }]);
  expect(await paddock.setUp({ game: 'game' })).toMatchObject({
    rules: { description: 'new' },
    pieces: ['new'],
  });
});

test('a built-in game keeps its own rules and alphabet', async () => {
  const plugins = [everything('new', 'other')];
  const paddock = createPaddock({ builtIn: [everything('old')], plugins });
  expect(await paddock.setUp({ game: 'game', options: { alphabet: 'same' } })).toMatchObject({
    rules: { description: 'old' },
    pieces: ['old'],
  });
});

test("two plugins clash even over a built-in's id", () => {
  expect(() => new Catalog([everything('a'), everything('b')], [everything('old')])).toThrow(
    'The plugins "a" and "b" both define',
  );
});

test('a role for one family leaves the built-in role to the other families', () => {
  const role = { ...randomRole, family: 'numbers' };
  const words: Plugin = {
    name: 'words',
    apiVersion: 1,
    rules: [{ ...highest, id: 'words', family: 'words' }],
    presets: [{ id: 'words', description: '', rules: 'words' }],
    roles: [role],
  };
  const catalog = new Catalog([words], [{ ...highestPlugin, roles: [randomRole] }]);
  expect(catalog.findRole('random', catalog.findPreset('highest'))).toBe(role);
  expect(catalog.findRole('random', catalog.findPreset('words'))).toBe(randomRole);
});

test("a built-in expansion yields to an option of a plugin's rules", () => {
  const options = [{ key: 'same', type: 'boolean', description: 'Mine' }] as const;
  const rules = [{ ...highest, expandable: true, options }];
  const catalog = new Catalog([{ ...highestPlugin, rules }], [everything('old')]);
  expect(catalog.findRules('highest').options).toEqual(options);
  expect(catalog.expansionsOf(catalog.findRules('highest'))).toEqual([]);
});

test("the check passes a built-in's id, but not a role named human or computer", async () => {
  const roles = ['random', 'human', 'computer'].map((id) => ({ ...randomRole, id }));
  expect(await checkPluginAmong([highestPlugin], { ...highestPlugin, roles })).toEqual([
    expect.stringMatching(/^The role human: .* choose another\.$/),
    expect.stringMatching(/^The role computer: .* choose another\.$/),
  ]);
});
