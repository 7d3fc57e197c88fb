/** Of a record, or of anything else that people hand over, unless its reader says otherwise. */
export const FILE_LIMIT_MB = 10;

/** A file as people save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  // Without a mark, UTF-16 shows in the zero byte that comes with each digit or Latin letter.
  const zero = bytes.subarray(0, 200).indexOf(0);
  const isLittleEndian = mark === 0xfffe || (mark !== 0xfeff && zero % 2 === 1);
  if (isLittleEndian) return new TextDecoder('utf-16le').decode(bytes);
  return new TextDecoder(mark === 0xfeff || zero >= 0 ? 'utf-16be' : 'utf-8').decode(bytes);
}
