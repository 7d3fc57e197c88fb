import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratchFile } from './support/programs.ts';

const SERVER = `
  const timer = setTimeout(() => {}, 60_000);
  process.on('SIGTERM', () => {
    console.log('closed');
    process.exitCode = 7;
    clearTimeout(timer);
  });
  console.log('serving');`;

/** The real launcher and scripts, with build tools that do nothing and a small server. */
function clone() {
  const root = dirname(scratchFile('pnpm-lock.yaml', ''));
  for (const file of ['package.json', 'scripts/run.mjs'])
    cpSync(join(ROOT, file), join(root, file));
  for (const folder of ['dist', 'node_modules/.bin'])
    mkdirSync(join(root, folder), { recursive: true });
  for (const tool of ['npm', 'pnpm', 'turbo']) {
    writeFileSync(join(root, 'node_modules/.bin', tool), '#!/bin/sh\n', { mode: 0o755 });
  }
  writeFileSync(join(root, 'dist/paddock-server.js'), SERVER);
  return root;
}

async function terminate(command: string, ...args: string[]) {
  const child = spawn(command, args, { cwd: clone(), stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('serving');
  child.kill('SIGTERM');
  // The pipe closes only once the server, too, has ended.
  const [status] = await once(child, 'close');
  return { status, output };
}

test.skipIf(process.platform === 'win32')('SIGTERM to npm stops the server', async () => {
  expect((await terminate('npm', 'run', 'server')).output).toContain('closed');
});

test.skipIf(process.platform === 'win32')(
  "SIGTERM to the launcher stops the server, and gives the server's exit code",
  async () => {
    expect(await terminate(process.execPath, 'scripts/run.mjs', 'server')).toEqual({
      status: 7,
      output: 'serving\nclosed\n',
    });
  },
);

function launchOn(version: string) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, 'scripts/run.mjs', 'nothing'];
  return spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }).stderr;
}

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0', '23.11.1'])('Node %s is refused', (node) => {
  expect(launchOn(node)).toBe(
    `Paddock needs Node 20 (from 20.19), 22 (from 22.12), or 24 and later, and this is ${node}.\n`,
  );
});

test.each(['20.19.0', '22.12.0', '24.0.0', '25.1.0'])('Node %s is accepted', (node) => {
  expect(launchOn(node)).toBe('There is no task "nothing".\n');
});
