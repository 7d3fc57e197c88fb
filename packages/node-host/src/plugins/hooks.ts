// Module hooks that let a plugin be TypeScript, and import `paddock` with no node_modules near it.
// Neither hook waits for anything, so they serve as Node's synchronous hooks and its older ones alike.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'sucrase';

/** Filled in by the build: the library's modules, which lie beside this one. */
declare const PADDOCK_MODULES: readonly string[];

const TYPESCRIPT = /^file:.*\.m?ts$/i;

type Next<Context> = (name: string, context: Context) => unknown;

export function resolve<C extends { parentURL?: string }>(
  specifier: string,
  context: C,
  next: Next<C>,
): unknown {
  const module = specifier === 'paddock' ? 'index' : /^paddock\/(.+)/.exec(specifier)?.[1];
  // Always the running copy, whose classes the apps and the solver recognise.
  if (module !== undefined && PADDOCK_MODULES.includes(module)) {
    return next(new URL(`${module}.js`, import.meta.url).href, context);
  }
  const { parentURL = '' } = context;
  if (!TYPESCRIPT.test(parentURL) || !specifier.startsWith('.')) return next(specifier, context);
  // TypeScript has `./rules.js` and `./rules` mean rules.ts.
  const spellings = [specifier, specifier.replace(/js$/, 'ts'), `${specifier}.ts`];
  return next(spellings.find((each) => existsSync(new URL(each, parentURL))) ?? specifier, context);
}

export function load<C>(url: string, context: C, next: Next<C>): unknown {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  const text = readFileSync(filePath, 'utf8').replace(/^\ufeff/, '');
  const { code } = transform(text, {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
