const LOOK_EVERY_MS = 100;

/** Work that waits uses no processor, so it is given this many times the limit by the clock. */
const PATIENCE = 4;

/**
 * Calls `onStuck` once `progress` has stood still for `limitMs` of the processor's time, which a busy
 * machine does not use up. Progress of 0 means that the work has not begun.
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
    // Looks are counted instead of reading the clock, which runs on while the machine sleeps.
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
