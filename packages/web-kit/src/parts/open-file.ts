import { InputError, messageOf, quote } from '@paddock/engine';
import { decodeGivenText, FILE_LIMIT_MB } from '@paddock/storage';

/** Hands a file's text to `read`. Whatever goes wrong is put down to the file. */
export async function openFile<T>(
  file: File,
  read: (text: string) => Promise<T>,
  limitMb: number = FILE_LIMIT_MB,
): Promise<T> {
  try {
    if (file.size > limitMb * 1e6) throw new InputError(`It is over the limit of ${limitMb} MB.`);
    return await read(decodeGivenText(new Uint8Array(await file.arrayBuffer()), 'It'));
  } catch (cause) {
    throw new InputError(`Cannot open ${quote(file.name)}. ${messageOf(cause)}`, { cause });
  }
}
