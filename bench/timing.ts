import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PADDOCK: string = fileURLToPath(new URL('../dist/paddock.js', import.meta.url));
export const SOLVER: string = fileURLToPath(new URL('../dist/paddock-solver.js', import.meta.url));

/** Makes a Node program report its peak memory, threads included, as it exits. */
const REPORT_MEMORY = `data:text/javascript,import{isMainThread as m}from'node:worker_threads';if(m)process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

export interface Run {
  /** From the start of the process to its end. */
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

export function runNode(...args: readonly string[]): Run {
  return run(process.execPath, args, false);
}

/** A peer's command, as the user typed it for their shell. */
export function runPeer(command: string): Run {
  return run(command, [], true);
}

export function runWeighed(...args: readonly string[]): Run & { megabytes: number } {
  const result = runNode('--import', REPORT_MEMORY, ...args);
  return { ...result, megabytes: Number(/peak (\d+)/.exec(result.stderr)?.[1]) / 1000 };
}

/** The median seconds of each. They take turns, so that a machine's moods fall on all alike. */
export function race(rounds: number, ...contestants: readonly (() => Run)[]): number[] {
  const times = Array.from({ length: rounds }, () => contestants.map((each) => each().seconds));
  return contestants.map((_, place) => median(times.map((round) => round[place]!)));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

function run(command: string, args: readonly string[], shell: boolean): Run {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, {
    shell,
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed: ${stderr}`);
  return { seconds: (performance.now() - began) / 1000, stdout, stderr };
}
