/** A value that lives outside React, so that keys arriving in one burst each see the latest. */
export class Store<T extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = (): T => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  update(change: Partial<T>): void {
    this.value = { ...this.value, ...change };
    for (const listener of this.listeners) listener();
  }
}

/** A store's state once it passes `test`, or any signal is aborted. */
export function until<State extends object>(
  store: Store<State>,
  test: (state: State) => boolean,
  signals: readonly AbortSignal[],
): Promise<State> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!test(store.get()) && !signals.some(({ aborted }) => aborted)) return;
      unsubscribe();
      for (const signal of signals) signal.removeEventListener('abort', check);
      resolve(store.get());
    };
    const unsubscribe = store.subscribe(check);
    for (const signal of signals) signal.addEventListener('abort', check);
    check();
  });
}
