import { expect, test } from 'vitest';
import { Catalog } from './catalog.ts';
import { highestPlugin } from './highest.fixture.ts';
import type { Plugin } from './plugin.ts';

const withAlphabet = (name: string, family: string): Plugin => ({
  name,
  apiVersion: 1,
  alphabets: [{ id: 'base', family, description: '', pieces: [] }],
});

test('a clash of ids names both plugins', () => {
  expect(() => new Catalog([highestPlugin, { ...highestPlugin, name: 'copy' }])).toThrow(
    'The plugins "highest" and "copy" both define the game "highest".',
  );
  expect(() => new Catalog([withAlphabet('a', 'x'), withAlphabet('b', 'x')])).toThrow(
    '"a" and "b"',
  );
});

test('two families may use one id', () => {
  const catalog = new Catalog([
    highestPlugin,
    withAlphabet('a', 'x'),
    withAlphabet('b', 'numbers'),
  ]);
  expect(catalog.findAlphabet('base', catalog.findPreset('highest')).family).toBe('numbers');
});

test('a plugin for another API version is refused', () => {
  expect(() => new Catalog([{ name: 'new', apiVersion: 2 as 1 }])).toThrow('needs API version 2');
});
