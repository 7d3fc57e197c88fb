import type { Effort, Level } from '@paddock/engine';

/** In playouts rather than time, so that a level plays alike on every machine. */
const PLAYOUTS: Readonly<Record<Level, number>> = { easy: 50, normal: 3000, hard: 60_000 };

/** Whether to go on after so many playouts. A clock starts now. */
export function budgetFor({
  level = 'normal',
  thinkMs,
  playouts,
}: Effort): (done: number) => boolean {
  if (playouts !== undefined || thinkMs === undefined) {
    return (done) => done < (playouts ?? PLAYOUTS[level]);
  }
  const deadline = performance.now() + thinkMs;
  return () => performance.now() < deadline;
}
