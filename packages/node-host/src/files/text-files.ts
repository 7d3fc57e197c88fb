import {
  accessSync,
  constants,
  createReadStream,
  existsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf, SetupError } from '@paddock/engine';
import { decodeGivenText, FILE_LIMIT_MB } from '@paddock/storage';

const MEGABYTE = 1_000_000;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'the name is too long',
};

/** Reads a file, or standard input for `-`, as UTF-8, or as UTF-16 with a byte-order mark. */
export async function readText(path: string, limitMb: number = FILE_LIMIT_MB): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Counted as it comes, since a pipe has no size to ask for.
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limitMb * MEGABYTE) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new SetupError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  if (size > limitMb * MEGABYTE)
    throw new InputError(`${path} is over the limit of ${limitMb} MB.`);
  return decodeGivenText(Buffer.concat(chunks), path);
}

/** Refuses a place that cannot be written, before any work is done that would then be lost. */
export function checkWritable(path: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /(^|[\\/])$/.test(path)) throw new Error(CAUSES.EISDIR);
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new SetupError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Replaces a file whole or not at all. */
export async function writeText(
  path: string,
  text: string,
  { isPrivate = false } = {},
): Promise<void> {
  const { default: atomic } = await import('write-file-atomic');
  try {
    // Renaming over a device or a pipe would replace it rather than write to it.
    const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    if (isSpecial) writeFileSync(path, text);
    else atomic.sync(path, text, isPrivate ? { mode: 0o600 } : {});
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** `path`, or the first of `path-2`, `path-3` and so on that nothing has. */
export function freeName(path: string): string {
  let free = path;
  for (let copy = 2; existsSync(free); copy++) free = `${path}-${copy}`;
  return free;
}

export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}
