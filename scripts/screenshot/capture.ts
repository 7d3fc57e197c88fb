import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm, { type IBuffer } from '@xterm/headless';
import { DIST } from '../build/paths.ts';

export const PADDOCK: string = join(DIST, 'paddock.js');
export const [COLUMNS, ROWS] = [80, 24];

/** Keys to press, and what the screen shows once they have had their effect. */
type Step = readonly [keys: string, shows: string | RegExp];

const POLL_MS = 100;
const MOST_POLLS = 300;

/** The screen of the real app after some steps. */
export async function capture(args: string, steps: readonly Step[]): Promise<IBuffer> {
  const size = { cols: COLUMNS, rows: ROWS };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const { PADDOCK_HOME } = process.env;
  const env = { PADDOCK_HOME, TERM: 'xterm-256color', COLORTERM: 'truecolor' };
  const app = spawn(process.execPath, [PADDOCK, ...args.split(' ')], { ...size, env });
  const listening = app.onData((data) => emulator.write(data));
  const exited = new Promise((resolve) => app.onExit(resolve));
  const text = (): string =>
    Array.from({ length: ROWS }, (_, y) =>
      emulator.buffer.active.getLine(y)?.translateToString(),
    ).join('\n');
  try {
    for (const [keys, shows] of steps) {
      app.write(keys);
      for (let polls = 0; !text().match(shows); polls++) {
        if (polls === MOST_POLLS) throw new Error(`The app never showed ${shows}:\n${text()}`);
        await sleep(POLL_MS);
      }
      // What is drawn in answer to a frame, such as a hint's pegs, comes a moment after it.
      await sleep(3 * POLL_MS);
    }
    return emulator.buffer.active;
  } finally {
    listening.dispose();
    app.kill('SIGKILL');
    await exited;
  }
}
