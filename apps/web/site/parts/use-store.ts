import type { Store } from '@paddock/ui/store';
import { useSyncExternalStore } from 'react';

export function useStore<T extends object>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
