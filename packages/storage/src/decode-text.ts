import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '@paddock/engine';

/** Of a record, or of anything else that people hand over, unless its reader says otherwise. */
export const FILE_LIMIT_MB = 10;

/** UTF-8, unless a byte-order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** For a file that a person hands over. UTF-16 with no mark would be read as nonsense. */
export function decodeGivenText(bytes: Uint8Array, subject: string): string {
  const text = decodeText(bytes);
  if (!text.includes('\0')) return text;
  throw new InputError(
    `${subject} has zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8 text.`,
  );
}
