import { isAbsolute, resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder for settings, saves and statistics. It need not exist yet. */
export function homeFolder(): string {
  const { env } = process;
  if (env.PADDOCK_HOME) return resolve(env.PADDOCK_HOME);
  // The XDG specification says to ignore a relative path, but env-paths would use it.
  if (!isAbsolute(env.XDG_DATA_HOME ?? '')) delete env.XDG_DATA_HOME;
  return envPaths('paddock', { suffix: '' }).data;
}
