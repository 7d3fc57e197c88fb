const LOOK_EVERY_MS = 100;

/**
 * Work that is waiting uses no CPU time, so it also has a wall-clock limit: this many times
 * `limitMs`.
 */
const PATIENCE = 4;

/**
 * Calls `onStuck` once `progress` has not changed for `limitMs` of CPU time. Using CPU time avoids
 * false alarms on a busy machine. Progress of 0 means that the work has not begun.
 * @returns a function that ends the watch
 */
export function watchProgress(
  progress: () => number,
  limitMs: number,
  onStuck: () => void,
): () => void {
  let last = { progress: 0, processorMs: 0, looks: 0 };
  const timer = setInterval(() => {
    const now = progress();
    if (now === 0) return;
    if (now !== last.progress) last = { progress: now, processorMs: processorMs(), looks: 0 };
    // Count ticks rather than read the clock, which runs on while the machine sleeps.
    const waitedMs = last.looks++ * LOOK_EVERY_MS;
    if (processorMs() - last.processorMs < limitMs && waitedMs < limitMs * PATIENCE) return;
    clearInterval(timer);
    onStuck();
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
