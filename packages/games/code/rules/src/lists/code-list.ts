// The value of the option `secretList` or `guessList`. Records hold it, so its meaning is fixed.
import { count, deriveSeed } from '@paddock/engine';

/** In characters. A record must have room for both a secret list and a guess list. */
export const LONGEST_LIST = 2_000_000;

/** Entries are split at spaces, commas, semicolons and quotes, none of which can be a symbol. */
const ENTRY = /[^\s,;"]+/g;

export function entriesOf(list: string): string[] {
  return list.normalize('NFC').match(ENTRY) ?? [];
}

/** A few words for the value of a list option, such as `2,315 codes #3fa2`. Their order does not count. */
export function nameCodeList(list: string): string {
  const entries = [...new Set(entriesOf(list.toLowerCase()))].toSorted();
  return `${count(entries.length, 'code')} #${deriveSeed(entries.join(' ')).slice(0, 4)}`;
}
