import { ok, refuse, type Result } from '@paddock/engine';
import * as z from 'zod/mini';
import type { Warn } from './home.ts';
import { StoredFile } from './stored-file.ts';

export interface Settings {
  readonly version: number;
  /** Loaded by every command. A path is taken from the settings' own folder. */
  readonly plugins: readonly string[];
  readonly ignoreCase: boolean;
  /** Show how many codes still fit. */
  readonly countCodes: boolean;
  /** Ask again before playing a guess that an earlier row rules out. */
  readonly warnOfContradictions: boolean;
  readonly ascii: boolean;
}

const DEFAULTS: Settings = {
  version: 1,
  plugins: [],
  ignoreCase: false,
  countCodes: false,
  warnOfContradictions: false,
  ascii: false,
};

const flag = z.exactOptional(z.boolean('true or false'));

// People write this file by hand: every field may be left out, and others are kept.
const schema = z.looseObject(
  {
    version: z.exactOptional(z.int('a whole number')),
    plugins: z.exactOptional(z.array(z.string('a list of texts'), 'a list of texts')),
    ignoreCase: flag,
    countCodes: flag,
    warnOfContradictions: flag,
    ascii: flag,
  },
  'an object',
);

export function settingsFile(warn: Warn): StoredFile<Settings> {
  return new StoredFile({ file: 'settings.json', empty: DEFAULTS, read }, warn);
}

function read(json: unknown): Result<Settings> {
  const { data, error } = schema.safeParse(json);
  if (data) return ok({ ...DEFAULTS, ...data });
  const { path, message } = error.issues[0]!;
  return refuse(`${path.length > 0 ? `Its field "${String(path[0])}"` : 'It'} must be ${message}.`);
}
