let reason: DOMException | undefined;

/** Every move withdraws a few questions, and the stack trace of a fresh reason would be most of its cost. */
export function abort(controller: AbortController): void {
  controller.abort((reason ??= new DOMException('This operation was aborted', 'AbortError')));
}

/** The signal must not be aborted yet. */
export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve()));
}
