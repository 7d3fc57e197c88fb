import { isTree, packTree, unpackTree } from '@paddock/code-solver';
import { transferHandlers, type Endpoint } from 'comlink';

interface Port {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (data: unknown) => void): unknown;
}

// Cloning a tree node by node takes about as long as growing it.
transferHandlers.set('tree', {
  canHandle: isTree,
  serialize: (tree) => [packTree(tree as Parameters<typeof packTree>[0]), []],
  deserialize: (packed) => unpackTree(packed as Int32Array),
});

/** Comlink listens for a browser's events, and Node's ports emit bare messages. */
export function endpointOf(port: Port): Endpoint {
  const listeners = new Set<(event: { data: unknown }) => void>();
  port.on('message', (data) => listeners.forEach((listener) => listener({ data })));
  return {
    postMessage: (message: unknown) => port.postMessage(message),
    addEventListener: (_: string, listener: never) => void listeners.add(listener),
    removeEventListener: (_: string, listener: never) => void listeners.delete(listener),
  };
}
