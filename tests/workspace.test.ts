import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/programs.ts';

const PACKAGES = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(ROOT, group))
    .map((name) => `${group}/${name}`)
    .filter((folder) => existsSync(join(ROOT, folder, 'package.json'))),
);

// Turbo passes over a package that lacks a task, without a word.
test.each(PACKAGES)('%s is tested, linted and type-checked', (folder) => {
  const { scripts = {} } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(['test', 'lint', 'types']));
  expect(readdirSync(join(ROOT, folder))).toContain('tsconfig.json');
});
