// One short game of each family. Playwright needs a Firefox of its own; Puppeteer drives the system's.
import { join } from 'node:path';
import { launch, type Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../scripts/find-browser.ts';
import { ROOT, scratchFile } from '../support/programs.ts';
import { hostSite } from '../support/static-host.ts';

/** Only a guard against a hang. */
const PATIENCE_MS = 60_000;

let browser: Browser;
beforeAll(async () => {
  const executablePath = findBrowser('FIREFOX');
  browser = await launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS });
}, 120_000);
afterAll(() => browser?.close(), 120_000);

/** Opens a record on a site of its own. An uncaught error fails the test. */
async function resume(game: object, ...flags: string[]) {
  const { baseURL } = await hostSite(...flags);
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => void errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });

  const record = { format: 'paddock-record', version: 1, options: {}, ...game };
  await page.goto(`${baseURL}#/saved`);
  const opener = await page.locator('input[type=file]').waitHandle();
  await opener.uploadFile(scratchFile('game.json', JSON.stringify(record)));
  return {
    sees: (text: string | RegExp) =>
      expect.poll(() => page.evaluate('document.body.textContent')).toMatch(text),
    async presses(...names: string[]) {
      for (const name of names) {
        // Firefox takes many seconds to search a board by accessible name.
        const button = `//button[@aria-label="${name}" or normalize-space()="${name}"][not(@aria-disabled="true")]`;
        await page.locator(`::-p-xpath(${button})`).click();
      }
    },
  };
}

test('a code game, with a hint from the solver', async () => {
  const visitor = await resume({ game: 'bulls-and-cows', moves: ['secret FADE'] });
  await visitor.presses('Hint');
  await visitor.sees('Try AABB');
  await visitor.presses('Guess');
  await visitor.sees('1 Bull and 0 Cows');
  await visitor.presses('F', 'A', 'D', 'E', 'Guess');
  await visitor.sees('FADE in 2 guesses');
});

test('a turn each at Carcassonne, and giving up', async () => {
  const visitor = await resume({
    game: 'carcassonne',
    moves: ['draw 22'],
    roles: ['human', 'greedy'],
  });
  await visitor.presses('Lay the tile', 'No follower');
  await visitor.sees(/Greedy (began|built|extended|completed)[^]*Lay the tile/);
  await visitor.presses('Give up', 'Yes, give up');
  await visitor.sees('You gave up');
});

test("a game of a plugin's family", async () => {
  const game = { game: 'nim', options: { heaps: 1 }, moves: [], roles: ['human', 'random'] };
  const visitor = await resume(game, '--plugin', join(ROOT, 'examples/plugins/nim.ts'));
  await visitor.presses('take 3 from 1');
  await visitor.sees('You won');
});
