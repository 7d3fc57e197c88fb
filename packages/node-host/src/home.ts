import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder for settings, saves and statistics. It need not exist yet. */
export function homeFolder(): string {
  const chosen = process.env.PADDOCK_HOME;
  return chosen ? resolve(chosen) : envPaths('paddock', { suffix: '' }).data;
}
