import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, extname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFile, web } from './programs.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Writes the site, and puts it on a static host where its folder is not the root. */
export async function hostSite(...flags: string[]) {
  const folder = dirname(scratchFile('unrelated.txt', ''));
  expect(web(['--out', folder, ...flags]).status).toBe(0);
  const requests: string[] = [];
  const server = createServer(({ url }, response) => {
    requests.push(url!);
    const file = join(folder, url!.replace('/some/where/', '') || 'index.html');
    const isThere = url!.startsWith('/some/where/') && existsSync(file);
    response.writeHead(isThere ? 200 : 404, {
      'Content-Type': TYPES[extname(file)] ?? 'text/plain',
      'Cache-Control': 'no-store',
    });
    response.end(isThere ? readFileSync(file) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/where/`,
    folder,
    requests,
    stop,
  };
}
