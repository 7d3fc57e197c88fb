import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, startServer } from '../../scripts/chromium.ts';
import { findBrowser } from '../../scripts/find-browser.ts';
import { openSite, Visitor } from '../support/browser.ts';
import { ROOT, scratchFile } from '../support/programs.ts';
import { hostSite } from '../support/static-host.ts';

const visit = openSite();

const isKeptOffline = (page: Page) =>
  expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);

test('the first load is at most 180 kB, and the heavy parts wait until they are needed', async () => {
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
    180_000,
  );
  expect(found()).toEqual([]);

  for (const game of ['words', 'carcassonne']) {
    await visitor.starts(game);
    await visitor.isAsked();
  }
  expect(found()).toEqual([kernel, words, tiles]);
});

test('a written site runs from a sub-path, is installable, and works with its server gone', async () => {
  const { baseURL, stop } = await hostSite('--plugin', join(ROOT, 'examples/plugins/jotto.ts'));
  const visitor = await visit({ baseURL, serviceWorkers: 'allow' });
  const { page } = visitor;
  await visitor.goes('');
  await isKeptOffline(page);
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
  await visitor.sees(/Computer 1 (began|built|extended|completed)/);
});

test('a tab outlasts a new edition, whose predecessor goes once no tab is left on it', async () => {
  const { baseURL, folder } = await hostSite();
  const visitor = await visit({ baseURL, serviceWorkers: 'allow' });
  const { page } = visitor;
  await visitor.goes('');
  await isKeptOffline(page);

  // The new edition shares no script with this one.
  rmSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), 'The next edition');
  const script = join(folder, 'service-worker.js');
  const stock = '"edition":"next","paths":["index.html"]';
  writeFileSync(script, readFileSync(script, 'utf8').replace(/"edition":.*?\]/, stock));
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((resolve) =>
      serviceWorker.addEventListener('controllerchange', resolve),
    );
    await (await serviceWorker.ready).update();
    await changed;
  });
  const openTab = async () => {
    const tab = new Visitor(await page.context().newPage());
    await tab.goes('');
    await tab.sees('The next edition');
    return tab.page;
  };
  await (await openTab()).close();
  await visitor.starts('carcassonne', 'Watch the computer');
  await visitor.sees(/Computer 1 (began|built|extended|completed)/);

  await page.close();
  const editionsKept = async () => {
    const tab = await openTab();
    const names = await tab.evaluate(() => caches.keys());
    await tab.close();
    return names;
  };
  await expect.poll(editionsKept).toEqual([expect.stringMatching(/ next$/)]);
});

async function served() {
  const { address, stop } = await startServer();
  onTestFinished(() => stop());
  return { baseURL: address };
}

test.each([
  ['paddock-web', served, 'block'],
  ['a static host, once the site is kept offline', hostSite, 'allow'],
] as const)('a worker can reach no other origin from %s', async (_, host, serviceWorkers) => {
  const [{ baseURL }, elsewhere] = [await host(), await hostSite()];
  // Not `visit`, for which a refusal by the policy is a failure.
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const visitor = new Visitor(await browser.newPage({ baseURL, serviceWorkers }));
  await visitor.goes('');
  if (serviceWorkers === 'allow') await isKeptOffline(visitor.page);
  const started = visitor.page.waitForEvent('worker');
  await visitor.starts('carcassonne', 'Watch the computer');
  const worker = await started;
  const reaches = (url: string) =>
    worker.evaluate(
      (address) =>
        fetch(address, { mode: 'no-cors' }).then(
          () => true,
          () => false,
        ),
      url,
    );
  expect([await reaches(baseURL), await reaches(elsewhere.baseURL)]).toEqual([true, false]);
  expect(elsewhere.requests).toEqual([]);
});

test('a game outlasts a restart of the browser, with the host gone too', async () => {
  const { baseURL, stop } = await hostSite();
  const profile = scratchFile('profile');
  const start = async () => {
    const options = { executablePath: findBrowser('CHROMIUM'), baseURL };
    const browser = await chromium.launchPersistentContext(profile, options);
    onTestFinished(() => browser.close());
    return new Visitor(await browser.newPage());
  };
  const before = await start();
  await before.goes('#/new/words');
  await isKeptOffline(before.page);
  await before.presses('Start');
  await before.types('xylyl');
  await before.sees('Guess 1, X Y L Y L');
  await before.page.context().close();
  stop();

  const after = await start();
  await after.goes('');
  await after.follows('Continue');
  await after.types('fjeld');
  await expect.poll(() => after.guesses()).toEqual(['XYLYL', 'FJELD']);
});
