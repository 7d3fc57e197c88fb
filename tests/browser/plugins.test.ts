import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openRecord } from '../../scripts/chromium.ts';
import { openSite } from '../support/browser.ts';
import { ROOT } from '../support/programs.ts';

const PLUGINS = [
  ...['dials', 'farm', 'middle', 'nim', 'pilgrims'].map((name) => `examples/plugins/${name}.ts`),
  'tests/fixtures/web/folder-plugin',
  'tests/fixtures/web/node-only.mjs',
  'tests/fixtures/web/same-ids.mjs',
];

const visit = openSite(...PLUGINS.flatMap((path) => ['--plugin', join(ROOT, path)]));

test('a plugin that throws is named, and the other games play on', async () => {
  const visitor = await visit();
  await visitor.resumes('kids', ['secret ABCD']);
  await visitor.sees(
    'The plugin node-only.mjs failed to load, so its games are left out: process is not defined',
  );
  await visitor.types('ABCD');
  await visitor.sees('Congratulations');
});

test('a game of an unknown family plays as text, with its options in the form', async () => {
  const visitor = await visit();
  await visitor.goes('');
  await visitor.follows(/^Nim/);
  await visitor.page.getByLabel('Heaps').fill('1');
  await visitor.presses('Start');
  await visitor.types('take 4 from 1');
  await visitor.sees('You cannot take 4: heap 1 has 3.');
  await visitor.presses('Hint');
  await visitor.sees('Hint: the computer would play take');
  await visitor.presses('take 3 from 1');
  await visitor.sees('Congratulations! You won.');
});

test("a plugin's role plays a plugin's alphabet in a worker", async () => {
  const visitor = await visit();
  const worker = visitor.page.waitForEvent('worker');
  await visitor.resumes('farm', ['secret 🐓🐂🐂🐑'], { roles: ['computer', 'middle'] });
  await worker;
  await visitor.sees('Congratulations to Middle: it broke the code 🐓🐂🐂🐑');
});

test("a variant's own marks are drawn, spoken, and given by touch", async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.resumes('dials', ['secret 555', 'guess 169']);
  await visitor.sees('go higher');
  expect(await page.locator('.board .mark').allInnerTexts()).toEqual(['↑', '~', '↓']);
  expect(await page.locator('.board .reply').textContent()).toBe(
    'HCL (go higher, close, go lower)',
  );
  await visitor.resumes('dials', ['secret 555', 'secret 169', 'guess 199'], {
    options: { boards: 2 },
  });
  await page.getByRole('region', { name: 'Board 2' }).waitFor();
  await visitor.sees(/^. go lower$/);
  const shown = page.locator('.boards .mark.own').filter({ visible: true });
  expect(await shown.allInnerTexts()).toEqual(['↑', '↓', '↓', '↓']);
  await visitor.goes('#/assistant?game=dials');
  await visitor.presses('I played another', '4', '5', '6', 'Next');
  await visitor.presses('5: go higher', '6: go higher', '6: go lower', '6: close', 'Reply');
  await visitor.sees('HLR (go higher, go lower, hit)');
});

test('a record that needs another plugin says so', async () => {
  const visitor = await visit();
  const record = { format: 'paddock-record', version: 1, game: 'jotto', moves: [] };
  await visitor.goes('');
  await openRecord(visitor.page, JSON.stringify(record));
  await visitor.sees('There is no game "jotto": this record needs a plugin');
});

test("a plugin's tile is drawn from its data", async () => {
  const visitor = await visit();
  await visitor.resumes('pilgrims', ['draw wayside']);
  await visitor.isAsked();
  expect(await visitor.page.locator('.proposal :is(.piece-abbey, .piece-road)').count()).toBe(2);
});

test("a folder of modules gets the page's own classes, and the worker's", async () => {
  const visitor = await visit();
  await visitor.resumes('<b>sums', ['secret AB'], { roles: ['computer', 'witness'] });
  await visitor.sees('Congratulations to Witness');
  expect(await visitor.page.getByRole('heading', { level: 1 }).innerText()).toBe('<b>sums');
});

test("a plugin's ids take precedence over the built-in ones, in the page and in a worker", async () => {
  const visitor = await visit();
  await visitor.goes('');
  await visitor.follows(/^Moo/);
  await visitor.page.getByLabel('Heaps').waitFor();
  await visitor.resumes('bulls-and-cows', ['secret DDDD'], { roles: ['computer', 'knuth'] });
  await visitor.sees('broke the code DDDD');
  expect(await visitor.guesses()).toEqual(['DDDD']);
});
