import { isTree, packTree, unpackTree } from '@paddock/code-solver';
import { transferHandlers } from 'comlink';

/** Cloning a tree node by node takes about as long as growing it. Both ends of a channel must call this. */
export function sendTreesPacked(): void {
  transferHandlers.set('tree', {
    canHandle: isTree,
    serialize: (tree) => [packTree(tree as Parameters<typeof packTree>[0]), []],
    deserialize: (packed) => unpackTree(packed as Int32Array),
  });
}
