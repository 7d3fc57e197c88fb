import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, SetupError } from '@paddock/engine';
import { init, parse } from 'es-module-lexer';
import { moduleResolve } from 'import-meta-resolve';
import { load, resolve } from '../plugins/hooks.ts';
import type { PluginFile } from '../plugins/plugin-file.ts';

const FOLDER = 'plugins';
const CONDITIONS = new Set(['browser', 'import']);
const COMMON_JS = /\b(require\(|module\.exports\b|exports\.\w+\s*=)/;

/**
 * The plugins and all that they import, as files of the site, with the list that the page reads.
 * Each import is rewritten to an address, since an import map would not reach the workers.
 */
export async function packPlugins(plugins: readonly PluginFile[]): Promise<Map<string, string>> {
  await init;
  const pack = new Pack();
  const list = plugins.map(({ name, url }) => {
    try {
      // Only the base name is published, so visitors do not learn the local path.
      return { name: basename(name), path: `${FOLDER}/${pack.add(url)}` };
    } catch (cause) {
      const sentence = `The plugin ${name} cannot run in a browser. ${messageOf(cause)}`;
      throw new SetupError(sentence, { cause });
    }
  });
  return pack.files.set('plugins.json', JSON.stringify(list));
}

class Pack {
  readonly files = new Map<string, string>();
  private readonly names = new Map<string, string>();

  /** @returns the module's name in the site, which tells nothing of the folders that it came from */
  add(url: string): string {
    const known = this.names.get(url);
    if (known !== undefined) return known;
    const isJson = url.endsWith('.json');
    const stem = fileNameOf(url)
      .replace(/\.\w+$/, '')
      .replace(/[^\w-]/g, '_');
    const name = `${this.names.size}-${stem}.${isJson ? 'json' : 'js'}`;
    this.names.set(url, name);
    this.files.set(`${FOLDER}/${name}`, isJson ? read(url) : this.relink(url));
    return name;
  }

  private relink(url: string): string {
    const { source } = load(url, {}, () => ({ source: read(url) })) as { source: string };
    const [imports, , , isModule] = parse(source, fileNameOf(url));
    if (!isModule && COMMON_JS.test(source)) {
      throw new Error(`${fileNameOf(url)} is CommonJS, and a browser loads only ES modules.`);
    }
    return imports.reduceRight((text, { n: specifier, s: start, e: end, d: dynamicAt }) => {
      if (specifier === undefined) return text;
      const address = this.addressOf(specifier, url);
      // For a dynamic import, the lexer's span includes the quotes.
      return text.slice(0, start) + (dynamicAt < 0 ? address : `'${address}'`) + text.slice(end);
    }, source);
  }

  private addressOf(specifier: string, parentURL: string): string {
    if (isBuiltin(specifier)) {
      throw new Error(`${fileNameOf(parentURL)} imports ${specifier}, which only Node has.`);
    }
    const { href } = resolve(specifier, { parentURL }, (name) =>
      moduleResolve(name, new URL(parentURL), CONDITIONS),
    ) as URL;
    const isLibrary = /^paddock(\/|$)/.test(specifier);
    return isLibrary ? `../library/${fileNameOf(href)}` : `./${this.add(href)}`;
  }
}

function read(url: string): string {
  return readFileSync(new URL(url), 'utf8');
}

function fileNameOf(url: string): string {
  return basename(fileURLToPath(url));
}
