import { constants, copyFileSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '@paddock/engine';
import { decodeText, FILE_LIMIT_MB, type Warn } from '@paddock/storage';
import { causeOf, freeName } from './text-files.ts';

/**
 * Copies a file that is about to be overwritten to `FILE.bak`, unless `isNotLost` accepts its text.
 */
export function keepWhatIsThere(
  path: string,
  warn: Warn,
  isNotLost: (text: string) => boolean,
): void {
  const kept = freeName(`${path}.bak`);
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file?.isFile() || file.size === 0) return;
    if (file.size <= FILE_LIMIT_MB * 1e6 && isNotLost(decodeText(readFileSync(path)))) return;
    copyFileSync(path, kept, constants.COPYFILE_EXCL);
  } catch (error) {
    throw new InputError(`Cannot keep what ${path} holds as ${kept}: ${causeOf(error)}.`);
  }
  warn(`What ${path} held is kept as ${kept}.`);
}
