import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Browser, type Page } from 'playwright-core';
import { DIST } from './build/paths.ts';
import { findBrowser } from './find-browser.ts';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser('CHROMIUM') });
}

/** Starts the built `paddock-web` on a free port. */
export async function startServer(
  ...flags: readonly string[]
): Promise<{ address: string; stop: () => Promise<void> }> {
  const server = spawn(process.execPath, [join(DIST, 'paddock-web.js'), '--port', '0', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = new Promise<void>((resolve) => server.on('exit', () => resolve()));
  const stop = (): Promise<void> => {
    server.kill();
    return ended;
  };
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return { address, stop };
  }
  throw new Error('The server ended before it gave its address.');
}

/** Opens a record as a person would. The page must have the site as its `baseURL`. */
export async function openRecord(
  page: Page,
  text: string,
  name: string = 'game.json',
): Promise<void> {
  await page.goto('./#/saved');
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Open a record').setInputFiles(file);
}
