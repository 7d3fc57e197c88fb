import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const DIST: string = join(ROOT, 'dist');
export const TYPES: string = join(DIST, 'types');

const LIBRARY_SOURCE = join(ROOT, 'packages/library/src');

/** Each module of the published library, by name. */
export const LIBRARY: Readonly<Record<string, string>> = Object.fromEntries(
  readdirSync(LIBRARY_SOURCE)
    .filter((file) => !file.includes('.test.'))
    .map((file) => [basename(file, '.ts'), join(LIBRARY_SOURCE, file)]),
);
