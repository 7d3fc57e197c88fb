import { formatRecord, InputError, messageOf, quote, type GameRecord } from '@paddock/engine';
import { decodeGivenText, FILE_LIMIT_MB } from '@paddock/storage';

export const NO_SUCH_SAVE =
  'This browser has no such saved game. To bring one from elsewhere, open its record under History.';

export function downloadRecord(record: GameRecord): void {
  download(`${record.game}.json`, formatRecord(record));
}

export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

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
