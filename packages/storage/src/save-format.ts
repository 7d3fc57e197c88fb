import { count, ok, readRecord, RECORD_VERSION, type GameRecord } from '@paddock/engine';
import * as z from 'zod/mini';
import { hasVersionAbove, idIn, type Format } from './format.ts';
import { SAVE_VERSION, saveOfRecord, withSitting, type Save } from './save.ts';

/**
 * Earlier versions are the present one with fewer fields; the folder, the file's time and the roles
 * tell the rest. Only the browser's version 1 differs, as it had the record inside it.
 */
export const SAVE_FORMAT: Format<Save> = {
  isNewer: (json) =>
    hasVersionAbove(RECORD_VERSION, json) ||
    hasVersionAbove(SAVE_VERSION, (json as Partial<Save> | null)?.sitting),
  read(json, { key, modifiedAt }) {
    const fromBrowser = 'record' in Object(json) ? browserV1.safeParse(json).data : undefined;
    const record = readRecord(fromBrowser ? liftRecord(fromBrowser) : json);
    if (!record.ok) return record;
    const id = idIn(key);
    const isUnplayed = fromBrowser?.notes.length === 0 && hasOnlyBeenDealt(record.value);
    const save = saveOfRecord(record.value, {
      id,
      savedAt: modifiedAt,
      status:
        key.startsWith('finished/') || fromBrowser?.isOver
          ? 'finished'
          : isUnplayed
            ? 'unplayed'
            : 'unfinished',
      isWatched: record.value.roles?.includes('human') === false,
      progress: progressV1(record.value),
    });
    // A file that someone has copied or renamed goes by its new name.
    return ok(withSitting(save, { id }));
  },
};

const browserV1 = z.looseObject({
  version: z.literal(1),
  record: z.looseObject({}),
  isOver: z.prefault(z.boolean(), false),
  notes: z.prefault(z.array(z.tuple([z.string(), z.string()])), []),
});

/** Only a code's breaker took notes. */
const NOTED_SEAT_V1 = 1;

function liftRecord({ record, notes, ...fields }: z.infer<typeof browserV1>): object {
  return {
    ...record,
    sitting: { ...fields, notes: { [NOTED_SEAT_V1]: Object.fromEntries(notes) } },
  };
}

function hasOnlyBeenDealt({ moves }: GameRecord): boolean {
  return moves.length <= 1 && moves.every((move) => /^(secret|keep|draw)\b/.test(move));
}

function progressV1({ moves }: GameRecord): string {
  const made = (word: string): number => moves.filter((move) => move.startsWith(word)).length;
  if (made('guess ') > 0) return count(made('guess '), 'guess', 'guesses');
  return made('place ') > 0 ? count(made('place '), 'tile') : count(moves.length, 'move');
}
