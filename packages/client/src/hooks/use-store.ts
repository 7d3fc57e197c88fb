import { useState, useSyncExternalStore } from 'react';
import { Store } from '../store.ts';

export function useStore<T extends object>(store: Pick<Store<T>, 'get' | 'subscribe'>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** A store that lasts as long as its component. Key handlers read the store, and not the value. */
export function useOwnStore<T extends object>(initial: T): [T, Store<T>] {
  const [store] = useState(() => new Store(initial));
  return [useStore(store), store];
}
