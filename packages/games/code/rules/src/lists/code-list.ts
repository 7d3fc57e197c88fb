// The value of the option `secretList` or `guessList`. Records hold it, so its meaning is fixed.
import { count, deriveSeed } from '@paddock/engine';

/** Two such lists fit in a record. */
export const LONGEST_LIST = 2_000_000;

/** No symbol can be any of these. */
const ENTRY = /[^\s,;"]+/g;

export function entriesOf(list: string): string[] {
  return list.normalize('NFC').match(ENTRY) ?? [];
}

/** A few words for the value of a list option, such as `2,315 codes #3fa2`. Their order does not count. */
export function nameCodeList(list: string): string {
  const entries = [...new Set(entriesOf(list.toLowerCase()))].toSorted();
  return `${count(entries.length, 'code')} #${deriveSeed(entries.join(' ')).slice(0, 4)}`;
}
