/** A `ref` for the one control that is wanted next. */
export function focusOnShow(element: HTMLElement | null): void {
  element?.focus();
}

/** A `ref` for what comes in place of a control that may have had the focus. */
export function focusIfLost(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus();
}

/** A button that a click had focused would take the Enter that is meant for the move. */
export function keepFocus(event: { preventDefault(): void }): void {
  event.preventDefault();
}
