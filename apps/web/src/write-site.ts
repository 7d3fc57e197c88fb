import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, SetupError } from '@paddock/engine';
import type { Site } from '@paddock/node-host/site';
import * as z from 'zod/mini';

/** Lists what was written, so that the next time knows which files are its own to replace. */
const INVENTORY = 'paddock-site.json';
const INSIDE = /^([\w-]+\/)*[\w-][\w.-]*$/;

const inventory = z.object({
  version: z.literal(1),
  paths: z.array(z.string().check(z.regex(INSIDE))),
});

/** Writes the site into a folder, in place of an earlier one. No other file there is touched. */
export function writeSite(site: Site, folder: string): void {
  if (folder === '') throw new SetupError('--out needs the name of a folder.');
  const paths = [INVENTORY, ...site.keys()];
  const files = new Map([[INVENTORY, JSON.stringify({ version: 1, paths })], ...site]);
  try {
    const earlier = writtenBefore(folder);
    const foreign = paths.find(
      (path) => !earlier.includes(path) && lstatSync(join(folder, path), { throwIfNoEntry: false }),
    );
    if (foreign) throw new Error(`it has a file ${foreign} of its own, which would be lost`);
    for (const path of earlier) rmSync(join(folder, path), { force: true });
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'ENOTDIR';
    const cause = isFile ? 'it is not a folder' : messageOf(error);
    throw new SetupError(`Cannot write the site to ${folder}: ${cause}.`);
  }
}

function writtenBefore(folder: string): readonly string[] {
  try {
    return inventory.parse(JSON.parse(readFileSync(join(folder, INVENTORY), 'utf8'))).paths;
  } catch {
    return [];
  }
}
