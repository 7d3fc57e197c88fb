// Takes docs/web.png from the built app, and draws the app's icon as the bitmap that phones want.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { createPaddock, makeRecord, type GameRecord } from '../packages/engine/src/index.ts';
import { carcassonneAi } from '../packages/games/carcassonne/ai/src/index.ts';
import { carcassonne } from '../packages/games/carcassonne/rules/src/index.ts';
import { ROOT } from './build/paths.ts';
import { launchChromium, openRecord, startServer } from './chromium.ts';

const PUBLIC = join(ROOT, 'apps/web/site/public');
const TURNS = 24;
const HEIGHT = 680;

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const moves = ['secret FADE', 'guess AABB', 'guess ACCD', 'guess DAEE', 'guess EAFD'];
  const code = makeRecord({ game: 'bulls-and-cows', options: {}, moves });
  const shots = [
    await shoot(code, { viewport: { width: 360, height: HEIGHT } }),
    await shoot(await midGame(), {
      viewport: { width: 1000, height: HEIGHT },
      colorScheme: 'dark',
    }),
  ];
  const images = shots.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await draw(
    join(ROOT, 'docs/web.png'),
    'div { gap: 20px; padding: 20px; border-radius: 24px } img { border-radius: 14px }',
    images.join(''),
  );
  await draw(
    join(PUBLIC, 'icon.png'),
    'svg { width: 448px; margin: 32px }',
    readFileSync(join(PUBLIC, 'icon.svg'), 'utf8'),
  );
} finally {
  await Promise.all([server.stop(), browser.close()]);
}

async function midGame(): Promise<GameRecord> {
  const paddock = createPaddock({ plugins: [carcassonne, carcassonneAi] });
  const roles = ['greedy', 'greedy'];
  const match = await paddock.createMatch({ game: 'carcassonne', roles, seed: 'picture' });
  await match.run();
  const record = match.record();
  // A turn is a draw, a tile and a follower; the next tile is drawn too.
  return { ...record, roles: ['human', 'computer'], moves: record.moves.slice(0, 3 * TURNS + 1) };
}

async function shoot(record: GameRecord, device: BrowserContextOptions): Promise<Buffer> {
  const page = await browser.newPage({ ...device, baseURL: server.address });
  await openRecord(page, JSON.stringify(record));
  await page.getByRole('button', { name: 'Give up', disabled: false }).waitFor();
  await page.getByRole('button', { name: 'Hint' }).waitFor();
  return page.screenshot({ animations: 'disabled' });
}

async function draw(path: string, style: string, content: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1500, height: 800 } });
  const ground = 'div { display: inline-flex; background: #22613f }';
  await page.setContent(`<style>${ground} ${style}</style><div>${content}</div>`);
  await page.locator('div').screenshot({ path, omitBackground: true });
}
