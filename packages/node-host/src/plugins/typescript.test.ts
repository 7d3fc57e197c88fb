import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { toJavaScript } from './typescript.ts';

const FILE = new URL('my game.ts', import.meta.url).href;

test.each(['const a = ;', "import a = require('a'); a();", 'export = {};'])(
  'this is refused with its line: %s',
  (source) => {
    expect(() => toJavaScript(`// First\n${source}`, FILE)).toThrow(
      /^Line 2 of my game\.ts does not compile: \w/,
    );
  },
);

test.each([
  'namespace A.B { export type C = 1; export interface D {}; } const a: A.B.C = 1; a',
  'namespace A.B { export const c = 1; } A.B.c',
  'function f() {} namespace f { export const b = 1; } f.b',
  'declare namespace A { const b: number; } declare global { var c: 1; } 1',
  "import type A = require('a'); 1",
  'let a = 0\ntype B = 1\n;[a] = [1]\ninterface C {}\n(a)',
  "const enum A { b = 1, c = 'd' } A.b",
  'enum A { b = `c` } A.b.length',
  'class A { constructor(readonly b: number) {} } new A(<number>1).b',
  'class A { b = 1 } class C extends A { declare b: 1 } new C().b',
])('this runs: %s', (source) => {
  const script = toJavaScript(source, FILE).replace('export { };', '');
  expect(runInNewContext(script)).toBe(1);
});
