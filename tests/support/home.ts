import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A path in the current test's own app folder. */
export function homeFile(name: string, content?: string) {
  const path = join(process.env.PADDOCK_HOME!, name);
  if (content === undefined) return path;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** The unfinished games. */
export function savedGames() {
  const names = existsSync(homeFile('saves')) ? readdirSync(homeFile('saves')) : [];
  return names
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(homeFile(`saves/${name}`), 'utf8')));
}
