// Once Node has nothing left to do, a promise that is still pending will never settle. Node would
// end without a word, so a plugin's is rejected then, and fails as if the plugin had thrown.
import { parentPort } from 'node:worker_threads';

const rejectors = new Set<() => void>();

process.on('beforeExit', () => {
  // As a task, so that Node asks again if it comes to another stop.
  for (const reject of rejectors) setImmediate(reject);
});

export function isAwaitingPlugin(): boolean {
  return rejectors.size > 0;
}

/** The answer as it is, but that a promise which can never settle rejects with `failure`. */
export function orFail<T>(answer: T, failure: () => Error): T | Promise<Awaited<T>> {
  if (typeof (answer as Partial<PromiseLike<unknown>> | undefined)?.then !== 'function') {
    return answer;
  }
  let rejector!: () => void;
  const hopeless = new Promise<never>((_, reject) => (rejector = () => reject(failure())));
  rejectors.add(rejector);
  // A worker that listens for its next job always has something left to do.
  parentPort?.unref();
  return Promise.race([answer, hopeless]).finally(() => {
    rejectors.delete(rejector);
    if (!isAwaitingPlugin()) parentPort?.ref();
  });
}
