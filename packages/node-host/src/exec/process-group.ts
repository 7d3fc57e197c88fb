import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants } from 'node:os';
import spawn from 'cross-spawn';

const IS_WINDOWS = process.platform === 'win32';
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** How long to wait for the last output, where a process that left the group holds a pipe open. */
const DRAIN_MS = 200;

const running = new Set<ProcessGroup>();

/** A child process and all that it starts. None of them outlives the child, or this process. */
export class ProcessGroup {
  readonly leader: ChildProcessWithoutNullStreams;
  /** How the child ended, such as `exited with code 1`, once its output has been read. */
  readonly ended: Promise<string>;

  constructor(file: string, args: readonly string[]) {
    // Node's own spawn cannot start a .cmd file. With no `stdio` given, all three streams are pipes.
    const options = { detached: !IS_WINDOWS, windowsHide: true };
    const leader = spawn(file, args, options) as ChildProcessWithoutNullStreams;
    this.leader = leader;
    if (running.size === 0) guardExits('prependListener');
    running.add(this);
    leader.once('exit', () => {
      this.kill();
      setTimeout(() => leader.stdio.forEach((pipe) => pipe?.destroy()), DRAIN_MS).unref();
    });
    this.ended = new Promise((resolve) => {
      leader.once('error', ({ code }: NodeJS.ErrnoException) => {
        this.kill();
        resolve(`could not be started (${code})`);
      });
      leader.once('close', (code, signal) => {
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
      });
    });
  }

  /** Only the first call acts, since the system may reuse the process id afterwards. */
  kill(): void {
    if (!running.delete(this)) return;
    const { pid } = this.leader;
    if (pid !== undefined) killTree(pid);
    if (running.size === 0) guardExits('off');
  }
}

function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all gone already.
  }
}

function guardExits(how: 'prependListener' | 'off'): void {
  process[how]('exit', killAll);
  for (const signal of FATAL_SIGNALS) process[how](signal, exitUnlessHandled);
}

function killAll(): void {
  for (const group of running) group.kill();
}

/**
 * By default a signal ends this process without an `exit` event, so the children would survive.
 * Only SIGINT is left to another listener. For other signals that listener may be a library's,
 * which itself defers to this one.
 */
function exitUnlessHandled(signal: NodeJS.Signals): void {
  const isHandled = signal === 'SIGINT' && process.listenerCount(signal) > 1;
  if (!isHandled) process.exit(128 + constants.signals[signal]);
}
