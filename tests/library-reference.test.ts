import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { format } from 'node:util';
import ts from '@typescript/typescript6';
import { createPaddock } from 'paddock';
import { builtInGames } from 'paddock/games';
import { expect, onTestFinished, test, vi } from 'vitest';
import { paddock, ROOT, scratchFile } from './support/programs.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

const SECTIONS = read('docs/building/library.md').split(/^## /m);
const MODULES = Object.keys(JSON.parse(read('package.json')).exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => posix.join('paddock', path));

const sectionOn = (module: string) =>
  SECTIONS.find((section) => section.startsWith(`\`${module}\`\n`)) ?? '';

/** Read from the source, because an import would not show the types. */
function exportsOf(module: string) {
  const path = join(ROOT, 'packages/library/src', `${module.split('/')[1] ?? 'index'}.ts`);
  const program = ts.createProgram([path], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const symbol = checker.getSymbolAtLocation(program.getSourceFile(path)!)!;
  return checker.getExportsOfModule(symbol).map(({ name }) => name);
}

/** The names in the first column of the tables that are headed "Export". */
function listedIn(section: string) {
  const tables = section.split('\n\n').filter((block) => block.startsWith('| Export '));
  const cells = tables.join('\n').match(/^\|[^|]+/gm) ?? [];
  return cells.flatMap((cell) => cell.match(/(?<=`)\w+/g) ?? []);
}

test.each(MODULES)('the reference lists exactly the exports of %s', (module) => {
  expect(listedIn(sectionOn(module)).toSorted()).toEqual(exportsOf(module).toSorted());
});

test.each(MODULES.filter((module) => sectionOn(module).includes('```js')))(
  'the example of %s prints what it says',
  async (module) => {
    const code = /```js\n([^]*?)```/.exec(sectionOn(module))![1]!;
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    await import(scratchFile('example.mjs', code));
    expect(log.mock.calls.map((call) => format(...call))).toEqual(code.match(/(?<=\/\/ → ).*/g));
  },
);

test('builtInGames has every game and role that the programs list', () => {
  const { presets, roles } = createPaddock({ plugins: builtInGames }).catalog;
  const listed = paddock('list --json').json();
  const ids = (all) => all.map(({ id }) => id);
  expect(ids(listed.games)).toEqual(ids(presets));
  expect(ids(listed.roles)).toEqual(['human', 'computer', ...ids(roles)]);
});
