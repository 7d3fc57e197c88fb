import type { Browser } from 'playwright-core';
import { launchChromium, startServer } from '../../scripts/chromium.ts';
import { median, race, runNode, runWeighed, SOLVER } from '../timing.ts';
import { totalOf, type Settings } from './work.ts';

export function equations({ rounds }: Settings): void {
  const call = [
    SOLVER,
    'evaluate',
    'equations',
    '--strategy',
    'entropy',
    '--threads',
    '1',
    '--json',
  ];
  const weighed = runWeighed(...call);
  const [seconds] = race(rounds, () => runNode(...call));
  console.log(
    `equations entropy: ${totalOf(weighed)}, ${weighed.megabytes.toFixed(0)} MB, ${seconds!.toFixed(2)} s`,
  );
}

/** From a cold start: a whole process, and a page that has not yet started its worker. */
export async function wordHints({ rounds }: Settings): Promise<void> {
  for (const rows of [[], ['RAISE=--YY-'], ['RAISE=-----']]) {
    const [seconds] = race(rounds, () => runNode(SOLVER, 'assist', 'words', ...rows));
    console.log(`assist words ${rows.join(' ')}: ${seconds!.toFixed(2)} s`);
  }
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  try {
    const times: number[] = [];
    while (times.length < rounds) times.push(await firstHint(browser, server.address));
    console.log(`the first hint of words in Chromium: ${median(times).toFixed(2)} s`);
  } finally {
    await Promise.all([server.stop(), browser.close()]);
  }
}

async function firstHint(browser: Browser, baseURL: string): Promise<number> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block', bypassCSP: true });
  await page.goto('./#/new/words');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const hint = page.getByRole('button', { name: 'Hint', exact: true, disabled: false });
  await hint.waitFor();
  await page.evaluate(
    `addEventListener('click', () => (window.pressed = performance.now()), true)`,
  );
  await hint.click();
  const waited = await page.waitForFunction(
    `/Try [A-Z]{5}/.test(document.body.innerText) && performance.now() - window.pressed`,
  );
  const ms = Number(await waited.jsonValue());
  await page.close();
  return ms / 1000;
}
