// Runs one of the programs, and starts it afresh whenever its source changes.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { watch } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { compileKernels } from './build/kernel.ts';
import { DIST } from './build/paths.ts';
import { writeWordLists } from './build/words.ts';

const [program, ...args] = process.argv.slice(2);
let running: ChildProcess | undefined;

async function restart(): Promise<void> {
  if (running?.kill()) await once(running, 'exit');
  const cwd = process.env.INIT_CWD;
  running = spawn(process.execPath, [join(DIST, `${program}.js`), ...args], {
    cwd,
    stdio: 'inherit',
  });
  running.on('exit', () => console.error('Waiting for a change. Ctrl-C stops watching.'));
}

compileKernels();
writeWordLists();
watch(bundleOptions()).on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code === 'BUNDLE_END') await restart();
});
