import { printable } from '@paddock/engine';

/** Someone else's text, made safe for a place that is one row high. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', ' ');
}
