// Module hooks that let a plugin be TypeScript, and import `paddock` with no node_modules near it.
// Neither hook waits for anything, so they serve as Node's synchronous hooks and its older ones alike.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { EXTENSIONS, INDEXES, isFile } from './module-files.ts';
import type * as Transformer from './typescript.ts';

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
  // Resolve to the running copy of the library, so that `instanceof` works on what the plugin
  // makes.
  if (module !== undefined && PADDOCK_MODULES.includes(module)) {
    return next(new URL(`${module}.js`, import.meta.url).href, context);
  }
  const { parentURL = '' } = context;
  if (!TYPESCRIPT.test(parentURL) || !specifier.startsWith('.')) return next(specifier, context);
  const found = meaningsOf(specifier).find((each) => isFile(new URL(each, parentURL)));
  return next(found ?? specifier, context);
}

/**
 * The files that an import may mean. In TypeScript `./rules.js` may be rules.ts, and `./rules` may
 * be that or a folder's index.
 */
function meaningsOf(specifier: string): string[] {
  const indexes = INDEXES.map((index) => `${specifier.replace(/\/$/, '')}/${index}`);
  if (/(^|\/)\.{0,2}$/.test(specifier)) return indexes;
  const files = EXTENSIONS.map((extension) => specifier + extension);
  return [specifier, specifier.replace(/(?<=\.m?)js$/, 'ts'), ...files, ...indexes];
}

export function load<C>(url: string, context: C, next: Next<C>): unknown {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  // The transformer is large, so it loads on first use; by `require`, as a hook cannot await.
  const { toJavaScript } = createRequire(import.meta.url)('./typescript.js') as typeof Transformer;
  const text = readFileSync(new URL(url), 'utf8').replace(/^\ufeff/, '');
  return { format: 'module', source: toJavaScript(text, url), shortCircuit: true };
}
