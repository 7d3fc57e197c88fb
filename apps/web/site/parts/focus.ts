/** A `ref` for the one control that is wanted next. */
export function focusOnShow(element: HTMLElement | null): void {
  element?.focus();
}

/** A button that a click had focused would take the Enter that is meant for the move. */
export function keepFocus(event: { preventDefault(): void }): void {
  event.preventDefault();
}
