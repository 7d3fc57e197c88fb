import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = {
  // The headless shell has no window to draw, and needs a third of the processor time.
  CHROMIUM: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  FIREFOX: ['firefox-esr', 'firefox'],
};

/** The system's own browser: the one that this environment variable names, or the first on the `PATH`. */
export function findBrowser(variable: keyof typeof NAMES): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES[variable].flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`Install ${NAMES[variable][0]}, or put its path in ${variable}.`);
  return path;
}
