import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { startServer } from '../../scripts/chromium.ts';
import { median } from '../timing.ts';
import { browserApp } from './browser.ts';
import { backupOf, runPaddock } from './games.ts';
import { terminalApp } from './terminal.ts';
import type { App, Visit } from './visit.ts';

export function addHistoryBench(program: Command): void {
  program
    .command('history')
    .description('the home screen, a move and the History among many games, against none')
    .option('--games <n>', 'how many are stored', Number, 10_000)
    .option('--rounds <n>', 'visits to each, of which the median counts', Number, 11)
    .action(async ({ games, rounds }: { games: number; rounds: number }) => {
      const folder = mkdtempSync(join(tmpdir(), 'paddock-bench-'));
      const server = await startServer();
      try {
        let played = 0;
        const backup = backupOf(games, (call, input) => {
          const file = join(folder, `${played++}.json`);
          runPaddock(join(folder, 'samples'), `${call} --save ${file}`, input);
          return JSON.parse(readFileSync(file, 'utf8'));
        });
        await compare('Terminal', rounds, [
          terminalApp(join(folder, 'empty'), undefined),
          terminalApp(join(folder, 'full'), backup),
        ]);
        await compare('Chromium', rounds, [
          await browserApp(join(folder, 'empty profile'), server.address, undefined),
          await browserApp(join(folder, 'full profile'), server.address, backup),
        ]);
      } finally {
        await server.stop();
        rmSync(folder, { recursive: true });
      }
    });
}

/** They take turns, so that a machine's moods fall on both alike. */
async function compare(name: string, rounds: number, apps: readonly [App, App]): Promise<void> {
  const visits = apps.map((): Visit[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [place, app] of apps.entries()) visits[place]!.push(await app.visit());
  for (const app of apps) await app.close();
  for (const work of ['home', 'move', 'history'] as const) {
    const [empty, full] = visits.map((each) => median(each.map((visit) => visit[work])));
    const ratio = (full! / empty!).toFixed(2);
    console.log(
      `${name}, ${work}: ${full!.toFixed(1)} ms, ${ratio}× the ${empty!.toFixed(1)} ms with none`,
    );
  }
}
