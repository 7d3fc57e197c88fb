import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import type { Command } from 'commander';
import { median, PADDOCK } from './timing.ts';

interface Start {
  readonly name: string;
  readonly args: readonly string[];
  /** It has started once this is on the terminal. */
  readonly shows: string;
}

const STARTS: readonly Start[] = [
  { name: 'bare Node', args: ['-e', 'process.stdout.write("ready")'], shows: 'ready' },
  { name: 'line mode, to its prompt', args: [PADDOCK, 'play', '--plain'], shows: 'Guess 1' },
  { name: 'Ink, to the home screen', args: [PADDOCK], shows: 'How to play' },
  { name: 'Ink, to a game', args: [PADDOCK, 'play'], shows: 'Breaker' },
];

export function addStartUpBench(program: Command): void {
  program
    .command('start-up')
    .description('how long the terminal app takes to start, against bare Node')
    .option('--rounds <n>', 'runs of each, of which the median counts', Number, 15)
    .action(async ({ rounds }: { rounds: number }) => {
      const home = mkdtempSync(join(tmpdir(), 'paddock-bench-'));
      const times = STARTS.map((): number[] => []);
      // They take turns, so that a machine's moods fall on all alike.
      for (let round = 0; round < rounds; round++) {
        for (const [place, start] of STARTS.entries()) times[place]!.push(await time(start, home));
      }
      rmSync(home, { recursive: true });
      const medians = times.map(median);
      for (const [place, ms] of medians.entries()) {
        const ratio = (ms / medians[0]!).toFixed(1);
        console.log(`${STARTS[place]!.name.padEnd(26)}${ms.toFixed(0).padStart(5)} ms  ${ratio}×`);
      }
    });
}

/** On a pseudo-terminal, and with none of the variables that make Node itself slow to start. */
function time({ name, args, shows }: Start, home: string): Promise<number> {
  const env = { PADDOCK_HOME: home, TERM: 'xterm-256color' };
  const began = performance.now();
  const child = spawn(process.execPath, [...args], { cols: 80, rows: 24, env });
  let written = '';
  let ms: number | undefined;
  child.onData((data) => {
    written += data;
    if (ms !== undefined || !written.includes(shows)) return;
    ms = performance.now() - began;
    child.kill('SIGKILL');
  });
  return new Promise((resolve, reject) => {
    child.onExit(() => (ms ? resolve(ms) : reject(new Error(`${name} failed: ${written}`))));
  });
}
