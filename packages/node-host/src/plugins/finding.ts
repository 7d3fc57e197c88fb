import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SetupError } from '@paddock/engine';
import { resolve as resolveImport } from 'import-meta-resolve';
import type { PluginFile } from './plugin-file.ts';
import { INDEXES, isFile, statOf } from './module-files.ts';

/** Finds a file, a folder or an installed package, as seen from the folder `from`. */
export function findPlugin(name: string, from: string): PluginFile {
  const path = resolve(from, name);
  const url = isFile(path)
    ? urlOf(path)
    : (mainOf(path) ?? installed(name, urlOf(join(from, '/'))) ?? installed(name, import.meta.url));
  if (url !== undefined) return { name, url };
  const isFolder = name !== '' && statOf(path)?.isDirectory();
  const cause = isFolder
    ? 'The folder has no index.ts or index.mjs, and no package.json that names its module'
    : 'There is no such file, folder or installed package';
  throw new SetupError(`Cannot load the plugin ${name}. ${cause}.`);
}

function mainOf(folder: string): string | undefined {
  const manifest = join(folder, 'package.json');
  const { name, exports, main } = readManifest(manifest);
  // A package with exports can import itself by name.
  if (exports !== undefined && typeof name === 'string') return installed(name, urlOf(manifest));
  const file = [...(typeof main === 'string' ? [main] : []), ...INDEXES]
    .map((each) => join(folder, each))
    .find(isFile);
  return file && urlOf(file);
}

function readManifest(path: string): Readonly<Record<string, unknown>> {
  try {
    return Object(JSON.parse(readFileSync(path, 'utf8'))) as Record<string, unknown>;
  } catch {
    return {};
  }
}

function installed(name: string, parent: string): string | undefined {
  if (/^[./\\]|:/.test(name)) return undefined;
  try {
    const url = resolveImport(name, parent);
    return url.startsWith('file:') ? url : undefined;
  } catch {
    return undefined;
  }
}

function urlOf(path: string): string {
  return pathToFileURL(isFile(path) ? realpathSync(path) : path).href;
}
