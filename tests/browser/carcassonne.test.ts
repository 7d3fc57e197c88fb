import { expect, test } from 'vitest';
import { openSite } from '../support/browser.ts';
import { paddock } from '../support/programs.ts';

const visit = openSite();

const PEOPLE = { roles: ['human', 'human'] };

test(
  'a whole game against the computer, which the terminal scores alike',
  { timeout: 600_000 },
  async () => {
    const visitor = await visit();
    const { page } = visitor;
    await visitor.resumes('carcassonne', [], {
      options: { farmers: true },
      sitting: { seed: 'whole', level: 'easy' },
    });
    const next = page.getByRole('button', {
      name: /Lay the tile|No follower|Play again/,
      disabled: false,
    });
    for (let step; (step = await next.innerText()) !== 'Play again';) {
      if (step === 'No follower') await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
    }
    await visitor.sees('Total');
    const { over, steps } = paddock(['replay', await visitor.downloads(), '--json']).json();
    const shown = await page.getByRole('table').locator('b').allInnerTexts();
    expect(over).toBe(true);
    expect(steps.filter(({ move }) => move.startsWith('draw'))).toHaveLength(71);
    expect(shown.map(Number)).toEqual(steps.at(-1).scores.toSorted((a, b) => b - a));
  },
);

test('a turn by touch: a place, a rotation, a follower, and undo', async () => {
  const visitor = await visit({ hasTouch: true });
  const { page } = visitor;
  await visitor.resumes('carcassonne', ['draw 22'], PEOPLE);
  await visitor.isAsked();
  expect(await page.locator('.site').count()).toBe(3);
  await page.locator('.site').last().tap();
  await visitor.sees('lay the tile at 0,1, turned 0');
  await page.locator('.proposal').tap();
  await visitor.sees('lay the tile at 0,1, turned 90');
  await visitor.presses('Lay the tile');
  await page.locator('.spot').tap();
  await visitor.sees('An unfinished road of 1 tile, worth 1');
  await visitor.presses('Take the road');
  await visitor.sees('began a road, and took it');
  await visitor.presses('69 left', '69 left', 'Undo');
  await visitor.button('No follower').waitFor();
  await visitor.presses('Undo');
  await page.getByRole('img', { name: 'The board, with 1 tile' }).waitFor();
});

test('a region shows its extent and worth under the pointer', async () => {
  const visitor = await visit({ viewport: { width: 1200, height: 800 } });
  const moves = ['draw 13', 'place 0,-1 90', 'follower 0,-1 S', 'draw 21'];
  await visitor.resumes('carcassonne', moves, PEOPLE);
  await visitor.page.locator('.laid .houses').first().hover();
  await visitor.sees(
    'An unfinished castle of 2 tiles and 1 pennant, worth 3 so far, held by Player 1.',
  );
  expect(await visitor.page.locator('.lit').count()).toBe(2);
});

test('a drag pans and a pinch zooms', async () => {
  const visitor = await visit({ hasTouch: true });
  const { page } = visitor;
  await visitor.resumes('carcassonne', ['draw 21'], PEOPLE);
  await visitor.isAsked();
  const touchscreen = await page.context().newCDPSession(page);
  const stroke = async (from: number[], to: number[]) => {
    for (const [type, xs] of [
      ['touchStart', from],
      ['touchMove', to],
      ['touchEnd', []],
    ] as const) {
      const touchPoints = xs.map((x, id) => ({ x, y: 300, id }));
      await touchscreen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  };
  const tile = async () => (await page.locator('.laid').boundingBox())!;
  const before = await tile();
  await stroke([100], [160]);
  await expect.poll(async () => (await tile()).x - before.x).toBeCloseTo(60, 0);
  await stroke([140, 220], [100, 260]);
  await expect.poll(async () => (await tile()).width / before.width).toBeCloseTo(2, 1);
});
