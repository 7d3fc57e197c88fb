import * as z from 'zod/mini';
import { parseJson } from './json.ts';
import { ok, refuse, type Result } from './result.ts';

const FORMAT = 'paddock-record';
export const RECORD_VERSION = 1;

/** A saved game, finished or not. */
export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly moves: readonly string[];
  /** Who sat where. Replay does not need it. */
  readonly roles?: readonly string[] | undefined;
}

const header = z.object({ format: z.literal(FORMAT), version: z.int().check(z.minimum(1)) });

// An array schema would report each of a million wrong entries.
const texts = z.custom<string[]>(
  (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
  'a list of texts',
);

// Loose, so that the fields other programs add survive being read and saved again.
const body = z.looseObject({
  game: z.string('text'),
  options: z.prefault(z.record(z.string(), z.unknown(), 'an object'), {}),
  moves: texts,
  // Who played is only a note: a record that says it in another way still opens.
  roles: z.catch(z.optional(texts), undefined),
});

export function makeRecord(fields: Omit<GameRecord, 'format' | 'version'>): GameRecord {
  return { format: FORMAT, version: RECORD_VERSION, ...fields };
}

export function formatRecord(record: GameRecord): string {
  return `${JSON.stringify(record, undefined, 2)}\n`;
}

/** Checks the form of a record. Whether its moves are legal shows when it is replayed. */
export function parseRecord(text: string): Result<GameRecord> {
  if (text.trim() === '') return refuse('It is empty.');
  const json = parseJson(text);
  return json.ok ? readRecord(json.value) : json;
}

/** As `parseRecord`, for JSON that has been parsed already. */
export function readRecord(json: unknown): Result<GameRecord> {
  const head = header.safeParse(json);
  if (!head.success) {
    return refuse(`It is not a record, which has "format": "${FORMAT}" and a version number.`);
  }
  const { version } = head.data;
  if (version > RECORD_VERSION) {
    return refuse(`It is a version ${version} record, and needs a newer Paddock than this one.`);
  }
  const fields = body.safeParse(json);
  if (fields.success) return ok(makeRecord(fields.data));
  const { path, message } = fields.error.issues[0]!;
  return refuse(`Its field "${String(path[0])}" must be ${message}.`);
}
