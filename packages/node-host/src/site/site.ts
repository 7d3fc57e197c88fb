import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PluginFile } from '../plugins/plugin-file.ts';
import { CONTENT_POLICY } from './policy.ts';

/** Every file of the site, by its path from the site's root. */
export type Site = ReadonlyMap<string, Buffer | string>;

/** The build puts the site beside the folder of its code. */
const PREBUILT = fileURLToPath(new URL('../site', import.meta.url));
export const PAGE = 'index.html';
const SERVICE_WORKER = 'service-worker.js';

/**
 * The prebuilt site with these plugins, and a service worker that knows of all the files.
 * @param tag goes into the page's head
 */
export async function assembleSite(
  plugins: readonly PluginFile[],
  tag: string = '',
): Promise<Site> {
  const files = new Map([...readPrebuilt(), ...(await pluginFiles(plugins))]);
  files.set(PAGE, files.get(PAGE)!.toString().replace('</head>', `${tag}$&`));
  const script = files.get(SERVICE_WORKER)!.toString();
  files.delete(SERVICE_WORKER);
  const stock = { edition: fingerprint(files), paths: [...files.keys()], policy: CONTENT_POLICY };
  return files.set(SERVICE_WORKER, `const STOCK = ${JSON.stringify(stock)};\n${script}`);
}

function readPrebuilt(): Site {
  const files = readdirSync(PREBUILT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted();
  return new Map(
    files.map((file) => [relative(PREBUILT, file).replaceAll(sep, '/'), readFileSync(file)]),
  );
}

/** Rejects with a `SetupError` for a plugin that cannot run in a browser. */
export async function pluginFiles(plugins: readonly PluginFile[]): Promise<Site> {
  if (plugins.length === 0) return new Map();
  return (await import('./pack-plugins.ts')).packPlugins(plugins);
}

function fingerprint(site: Site): string {
  const hash = createHash('sha256');
  for (const [path, content] of site) hash.update(path).update(content);
  return hash.digest('hex').slice(0, 16);
}
