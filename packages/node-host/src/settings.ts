import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@paddock/engine';
import * as z from 'zod/mini';
import { readText } from './files.ts';
import { homeFolder } from './home.ts';

const VERSION = 1;

// Every field may be left out, as people write this file by hand.
const schema = z.looseObject(
  {
    version: z.prefault(z.int('a whole number'), VERSION),
    plugins: z.prefault(z.array(z.string('a list of texts'), 'a list of texts'), []),
  },
  'an object',
);

export interface Settings {
  /** Loaded by every command. A path is taken from the settings' own folder. */
  readonly plugins: readonly string[];
}

export function settingsPath(): string {
  return join(homeFolder(), 'settings.json');
}

export async function readSettings(): Promise<Settings> {
  const path = settingsPath();
  if (!existsSync(path)) return { plugins: [] };
  const damaged = (cause: string): InputError => new InputError(`Cannot open ${path}. ${cause}`);
  const text = await readText(path);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged('It is not valid JSON.');
  }
  const { data, error } = schema.safeParse(json);
  if (data && data.version > VERSION) throw damaged('It needs a newer Paddock than this one.');
  if (data) return data;
  const [
    {
      path: [field],
      message,
    },
  ] = error.issues as [z.core.$ZodIssue];
  throw damaged(
    `${field === undefined ? 'It' : `Its field "${String(field)}"`} must be ${message}.`,
  );
}
