import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openSite, type Visitor } from '../support/browser.ts';
import { lines, paddock, scratchFile } from '../support/programs.ts';

const visit = openSite();

const UNAIDED = { sitting: { assisted: false } };

async function imports(visitor: Visitor, path: string) {
  await visitor.goes('#/settings');
  await visitor.page.getByLabel('Import a backup').setInputFiles(path);
}

function terminalBackup() {
  const path = scratchFile('backup.json');
  paddock(['export', path]);
  return path;
}

test("a terminal's games are paged and filtered, and looking at one leaves its date", async () => {
  paddock('play kids --length 3 --secret ABC', lines('ABC'));
  paddock('play', lines('/giveup', 'yes').repeat(60));
  const visitor = await visit();
  const { page } = visitor;
  await imports(visitor, terminalBackup());
  await visitor.sees('Added 61 games and 61 results.');
  await visitor.goes('#/history');
  await visitor.sees('Page 1 of 3');
  await visitor.follows('Older');
  await visitor.sees('Page 2 of 3');
  await page.getByLabel('Show').selectOption('Won');
  await expect.poll(() => page.getByRole('listitem').count()).toBe(1);
  await visitor.sees('length 3');
  await visitor.sees('Computer v You');
  const playedAt = await page.locator('time').getAttribute('datetime');
  await visitor.follows('You won, 1 guess');
  await visitor.sees('Congratulations');
  await page.goBack();
  expect(await page.locator('time').getAttribute('datetime')).toBe(playedAt);
});

test('moving house costs no daily: the backup is no help, and beats one that was merely opened', async () => {
  const [old, fresh] = [await visit(), await visit()];
  await old.goes('#/daily');
  await old.types('AAAA');
  await old.sees(/\d Bulls? and/);
  await old.goes('#/settings');
  const path = await old.downloads('Export everything');
  const { entries } = JSON.parse(readFileSync(path, 'utf8'));
  const [deal] = Object.values(entries).find((entry) => entry.moves).moves;

  await fresh.goes('#/daily');
  await fresh.isAsked();
  await imports(fresh, path);
  await fresh.sees('Added 1 game.');
  await fresh.goes('#/daily');
  await fresh.types(deal.slice('secret '.length));
  await fresh.sees('in 2 guesses');
  await fresh.goes('#/history');
  await fresh.sees(/You won, 2 guesses$/);
});

test('an import into full storage is a failure', async () => {
  paddock('play', lines('/giveup'));
  const visitor = await visit();
  await visitor.page.addInitScript(
    `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`,
  );
  await imports(visitor, terminalBackup());
  await visitor.sees(/Cannot open "backup.json". This browser's storage is full/);
});

test("a list of one's own is stored once, however many games are played with it", async () => {
  const secretList = Array.from({ length: 1000 }, (_, at) => 9000 + at).join(' ');
  const visitor = await visit();
  for (const secret of [9001, 9002, 9003])
    await visitor.resumes('digits', [`secret ${secret}`], { options: { secretList } });
  const texts = Object.values(await visitor.stored());
  expect(texts.filter((text) => text.includes('9876'))).toHaveLength(1);
  await visitor.page.reload();
  await visitor.types('9003');
  await visitor.sees('Congratulations');
});

test.each([false, true])(
  'a backup is offered once there is something to lose (promised: %s)',
  async (isPromised) => {
    const visitor = await visit();
    const reminder = visitor.page.getByRole('region', { name: 'Keep your games safe' });
    await visitor.page.addInitScript(
      `navigator.storage.persist = async () => (globalThis.wasAsked = true) && ${isPromised}`,
    );
    await visitor.goes('');
    await visitor.sees('Super Mastermind');
    expect(await visitor.page.evaluate('globalThis.wasAsked')).toBeUndefined();
    await visitor.resumes('kids', ['secret ABCD', 'guess AAAA'], UNAIDED);
    await visitor.goes('#/');
    await visitor.sees('Continue');
    await expect.poll(() => visitor.page.evaluate('globalThis.wasAsked')).toBe(true);
    await expect.poll(() => reminder.count()).toBe(isPromised ? 0 : 1);
    if (!isPromised) await visitor.downloads('Save a backup');
    await reminder.waitFor({ state: 'detached' });
  },
);
