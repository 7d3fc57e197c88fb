import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFile } from './programs.ts';

/** The source of a plugin that has one game, of this name. */
export const preset = (id: string) =>
  `export default { name: '${id}', apiVersion: 1, presets: [{ id: '${id}', description: '', rules: 'bulls-and-cows', alphabet: 'a-d' }] };`;

/** Moves into a new folder, far from any node_modules, that holds these files. */
export function enterFolder(files: Record<string, string> = {}) {
  const [before, folder] = [process.cwd(), dirname(scratchFile('none'))];
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}
