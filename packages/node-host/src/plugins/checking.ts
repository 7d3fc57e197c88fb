import { Worker } from 'node:worker_threads';
import { digits, messageOf } from '@paddock/engine';
import type { CheckJob, CheckReport } from './check-worker.ts';
import { watchProgress } from './watchdog.ts';

/** The build puts every module in one folder. */
const WORKER = new URL('check-worker.js', import.meta.url);

/**
 * Checks a plugin with only the built-in ones loaded, and returns its faults. Throws a `SetupError`
 * if it is missing. The check has a thread of its own, which is stopped if any one call outlasts
 * `timeoutMs`.
 */
export async function checkPluginFile(name: string, timeoutMs: number): Promise<string[]> {
  const { findPlugin } = await import('./finding.ts');
  const job: CheckJob = {
    file: findPlugin(name, process.cwd()),
    callCount: sharedNumber(),
    activity: sharedNumber(),
  };
  const worker = new Worker(WORKER, { workerData: job });
  const faults: string[] = [];
  const activities: string[] = [];
  let isDone = false;
  let cutShort: string | undefined;

  worker.on('message', (report: CheckReport) => {
    if (report.kind === 'done') isDone = true;
    else (report.kind === 'fault' ? faults : activities).push(report.text);
  });
  worker.on('error', (error) => {
    cutShort ??= `was cut short by an uncaught error (${messageOf(error).replace(/\.$/, '')}).`;
  });
  const stopWatching = watchProgress(
    () => Atomics.load(job.callCount, 0),
    timeoutMs,
    () => {
      cutShort = `was still running after ${digits(timeoutMs)} ms; if it is only slow, raise --timeout-ms.`;
      void worker.terminate();
    },
  );
  await new Promise((resolve) => worker.on('exit', resolve));
  stopWatching();

  if (isDone) return faults;
  const running = activities[Atomics.load(job.activity, 0)] ?? 'Starting the check';
  return [...faults, `${running} ${cutShort ?? 'was cut short by a call of process.exit.'}`];
}

function sharedNumber(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
