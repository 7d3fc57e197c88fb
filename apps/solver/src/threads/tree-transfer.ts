import { isTree, packTree, unpackTree } from '@paddock/code-solver';
import { transferHandlers } from 'comlink';

/**
 * Sends trees packed, as cloning one takes about as long as building it. Call this on both threads.
 */
export function sendTreesPacked(): void {
  transferHandlers.set('tree', {
    canHandle: isTree,
    serialize: (tree) => [packTree(tree as Parameters<typeof packTree>[0]), []],
    deserialize: (packed) => unpackTree(packed as Int32Array),
  });
}
