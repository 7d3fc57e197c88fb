import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PADDOCK = join(ROOT, 'dist/paddock.js');
export const HELD_CLOCK = join(ROOT, 'tests/support/held-clock.cjs');
export const SOLVER = join(ROOT, 'dist/paddock-solver.js');

/** Runs a built program to its end. Arguments are split at spaces, unless they come as a list. */
function runner(program: string) {
  return (args: string | string[], input: string | Buffer = '') => {
    const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
    const options = { input, encoding: 'utf8', timeout: 110_000, maxBuffer: 1e8 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...words], options);
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  };
}

export const paddock = runner(PADDOCK);
export const solver = runner(SOLVER);
export const web = runner(join(ROOT, 'dist/paddock-web.js'));

/** A path in a folder that lasts for the current test. */
export function scratchFile(name: string, content?: string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), 'paddock-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** What `--record` wrote. */
export function recordsIn(file: string) {
  const written = readFileSync(file, 'utf8').trimEnd().split('\n');
  return written.map((line) => JSON.parse(line));
}

export function lines(...typed: string[]) {
  return typed.map((line) => `${line}\n`).join('');
}
