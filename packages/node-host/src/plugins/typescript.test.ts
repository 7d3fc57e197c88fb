import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { stripTypes } from './typescript.ts';

test.each([
  ['a namespace with values in it', 'namespace A { export const b = 1; }'],
  ['a namespace with values in it', 'export namespace A.B { export enum C {} }'],
  ['a namespace with values in it', 'module A { export type B = 1; namespace C { run(); } }'],
  ['a namespace with values in it', 'function f() {} namespace f { export const b = 1; }'],
  ['an enum value in backticks', 'function f() { enum A { b = `c` } }'],
  ['a decorator', 'class A { @logged b() {} }'],
  ['a decorator', 'class A { constructor(@inject b) {} }'],
  ['an accessor field', 'class A { accessor b = 1; }'],
  ['"import = require"', "import a = require('a');"],
  ['"export ="', 'export = {};'],
])('%s is refused: %s', (construct, source) => {
  expect(() => stripTypes(`// First\n${source}`, '/some/game.ts')).toThrow(
    `Line 2 of game.ts has ${construct}, which a plugin cannot use; `,
  );
});

test.each([
  'namespace A.B { export type C = 1; export interface D {}; } const a: A.B.C = 1; a',
  'declare namespace A { const b: number; } declare global { var c: 1; } 1',
  "import type A = require('a'); 1",
  "const namespace = 'namespace A { const b = 1; }'; namespace.split('{').length - 1",
  'let a = 0\ntype B = 1\n;[a] = [1]\ninterface C {}\n(a)',
  "const enum A { b = 1, c = 'd' } A.b",
  'class A { constructor(readonly b: number) {} } new A(<number>1).b',
])('this runs: %s', (source) => {
  expect(runInNewContext(stripTypes(source, 'game.ts'))).toBe(1);
});
