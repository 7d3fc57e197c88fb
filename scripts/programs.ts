import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Listening {
  /** The first that it printed. */
  readonly address: string;
  readonly child: ChildProcess;
  /** All that it has written to standard error. */
  readonly errors: () => string;
  readonly stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** Starts a Node program that serves something, and waits until it has said where. */
export async function startListening(...args: readonly string[]): Promise<Listening> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors += chunk.toString()));
  const stop = async (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await ended;
  };
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (!address) continue;
    setImmediate(() => child.stdout.resume());
    return { address, child, errors: () => errors, stop };
  }
  await ended;
  throw new Error(`The server ended before it gave its address. ${errors}`);
}
