/** A `ref` for the one control that is wanted next. */
export function focusOnShow(element: HTMLElement | null): void {
  element?.focus();
}
