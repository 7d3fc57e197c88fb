import type { Effort, Level } from '@paddock/engine';

/**
 * Returns a test of whether a search may go on after so much work. A time limit counts from now.
 * @param levels each level's budget: work rather than time, so that it plays alike on every machine
 */
export function budgetFor(
  { level = 'normal', thinkMs, playouts }: Effort,
  levels: Readonly<Record<Level, number>>,
): (done: number) => boolean {
  if (playouts !== undefined || thinkMs === undefined) {
    return (done) => done < (playouts ?? levels[level]);
  }
  const deadline = performance.now() + thinkMs;
  return () => performance.now() < deadline;
}
