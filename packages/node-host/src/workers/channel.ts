import type { Endpoint } from 'comlink';

interface Port {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (data: unknown) => void): unknown;
}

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
