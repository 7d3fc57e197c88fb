import {
  InputError,
  parseRecord,
  type GameRecord,
  type Paddock,
  type Replay,
} from '@paddock/engine';
import { readText } from './text-files.ts';

/** Reads a record and replays it, so that any error in it is reported with the file's name. */
export async function openRecord(
  paddock: Paddock,
  path: string,
): Promise<{ record: GameRecord; replay: Replay }> {
  const damaged = (reason: string): InputError => new InputError(`Cannot open ${path}. ${reason}`);
  const record = parseRecord(await readText(path));
  if (!record.ok) throw damaged(record.reason);
  try {
    return { record: record.value, replay: await paddock.replay(record.value) };
  } catch (error) {
    throw error instanceof InputError ? damaged(error.message) : error;
  }
}
