import type { Effort, Level } from '@paddock/engine';

/**
 * Whether to go on after so much work. A clock starts now.
 * @param levels in work rather than time, so that a level plays alike on every machine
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
