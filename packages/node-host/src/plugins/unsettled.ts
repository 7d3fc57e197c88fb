// Once Node's event loop is empty, a pending promise can never settle, and Node would exit
// silently. So a plugin's pending promises are rejected then, as if the plugin had thrown.
import { parentPort } from 'node:worker_threads';

const rejectors = new Set<() => void>();

process.on('beforeExit', () => {
  // `setImmediate` revives the event loop, so that `beforeExit` fires again if it empties again.
  for (const reject of rejectors) setImmediate(reject);
});

export function isAwaitingPlugin(): boolean {
  return rejectors.size > 0;
}

/**
 * Passes `answer` through, except that a promise which can never settle rejects with `failure()`.
 */
export function orFail<T>(answer: T, failure: () => Error): T | Promise<Awaited<T>> {
  if (typeof (answer as Partial<PromiseLike<unknown>> | undefined)?.then !== 'function') {
    return answer;
  }
  let rejector!: () => void;
  const hopeless = new Promise<never>((_, reject) => (rejector = () => reject(failure())));
  rejectors.add(rejector);
  // An open port would keep a worker's event loop alive, and `beforeExit` would never fire.
  parentPort?.unref();
  return Promise.race([answer, hopeless]).finally(() => {
    rejectors.delete(rejector);
    if (!isAwaitingPlugin()) parentPort?.ref();
  });
}
