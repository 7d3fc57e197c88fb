import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { DIST } from './build/paths.ts';
import { findBrowser } from './find-browser.ts';
import { startListening, type Listening } from './programs.ts';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser('CHROMIUM'), args: ['--disable-gpu'] });
}

/** Starts the built `paddock-web` on a free port. */
export function startServer(...flags: readonly string[]): Promise<Listening> {
  return startListening(join(DIST, 'paddock-web.js'), '--port', '0', ...flags);
}

/** Opens a record as a person would. The page must have the site as its `baseURL`. */
export async function openRecord(
  page: Page,
  text: string,
  name: string = 'game.json',
): Promise<void> {
  await page.goto('./#/history');
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Open a record').setInputFiles(file);
}
