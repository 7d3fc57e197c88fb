import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openSite } from '../support/browser.ts';
import { ROOT, scratchFile, web } from '../support/programs.ts';

const visit = openSite();

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A static host, on which the folder is not the root. */
async function host(folder: string) {
  const server = createServer(({ url }, response) => {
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
    stop,
  };
}

test('the first load is at most 150 kB, and the heavy parts wait until they are needed', async () => {
  const visitor = await visit();
  const loaded: string[] = [];
  visitor.page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (/\.(js|css)$/.test(pathname))
      loaded.push(readFileSync(join(ROOT, 'dist/site', pathname), 'utf8'));
  });
  const [kernel, words, tiles] = ['AGFzbQ', 'zonal', 'CRFR'];
  const found = () => [kernel, words, tiles].filter((sign) => loaded.join().includes(sign));

  await visitor.goes('');
  await visitor.sees('Super Mastermind');
  await visitor.follows('Play Bulls and Cows');
  await visitor.isAsked();
  expect(loaded.reduce((bytes, text) => bytes + gzipSync(text).length, 0)).toBeLessThanOrEqual(
    150_000,
  );
  expect(found()).toEqual([]);

  for (const game of ['words', 'carcassonne']) {
    await visitor.starts(game);
    await visitor.isAsked();
  }
  expect(found()).toEqual([kernel, words, tiles]);
});

test('a written site runs from a sub-path, is installable, and works with its server gone', async () => {
  const folder = dirname(scratchFile('unrelated.txt', ''));
  expect(web(['--out', folder, '--plugin', join(ROOT, 'examples/plugins/jotto.ts')]).status).toBe(
    0,
  );
  const { baseURL, stop } = await host(folder);
  const visitor = await visit({ baseURL, serviceWorkers: 'allow' });
  const { page } = visitor;
  await visitor.goes('');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  stop();
  await page.reload();
  await visitor.starts('jotto', 'Watch the computer');
  await visitor.sees('Congratulations to');
  await visitor.starts('words');
  await visitor.types('xylyl');
  await visitor.sees('Guess 1, X Y L Y L');
  await visitor.starts('carcassonne', 'Watch the computer');
  await visitor.sees('Computer 1 laid tile');
});
