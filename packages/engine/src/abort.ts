let reason: DOMException | undefined;

/**
 * Aborts with one shared reason. Each move aborts a few signals, and capturing a new stack trace
 * for each would be most of the move's cost.
 */
export function abort(controller: AbortController): void {
  controller.abort((reason ??= new DOMException('This operation was aborted', 'AbortError')));
}

/** The signal must not be aborted yet. */
export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve()));
}
