import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a program that can never go on says so', () => {
  const script = `
    import { Command } from 'commander';
    import { runProgram } from './program.ts';
    await runProgram(new Command().action(() => new Promise(() => {})));`;
  const options = { cwd: import.meta.dirname, input: script, encoding: 'utf8' } as const;
  expect(
    spawnSync(process.execPath, ['--import=tsx', '--input-type=module'], options),
  ).toMatchObject({
    status: 1,
    stderr: 'The program cannot go on: it awaits a promise that never settles.\n',
  });
});
