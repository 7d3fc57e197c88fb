import { statSync } from 'node:fs';

/** In order of preference. */
export const EXTENSIONS: readonly string[] = ['.ts', '.mts', '.mjs', '.js'];

/** The files that stand for their folder. */
export const INDEXES: readonly string[] = EXTENSIONS.map((extension) => `index${extension}`);

export function isFile(path: string | URL): boolean {
  return statOf(path)?.isFile() ?? false;
}

export function statOf(path: string | URL): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
