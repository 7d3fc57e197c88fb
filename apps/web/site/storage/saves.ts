import { LEVELS, parseRecord, unpredictableSeed, type GameRecord } from '@paddock/engine';
import * as z from 'zod/mini';
import { Vault } from './vault.ts';

/** Of the games that are finished, or were never begun. */
const MOST_KEPT = 30;

const schema = z.object({
  id: z.string(),
  savedAt: z.number(),
  record: z.custom<GameRecord>((value) => parseRecord(JSON.stringify(value ?? null)).ok),
  isOver: z.prefault(z.boolean(), false),
  alternate: z.prefault(z.boolean(), false),
  level: z.prefault(z.enum(LEVELS), 'normal'),
  /** With this, a game that is taken up again draws as it would have. */
  seed: z.optional(z.string()),
  /** A hint was taken, or a move taken back. */
  assisted: z.prefault(z.boolean(), false),
  notes: z.prefault(z.array(z.tuple([z.string(), z.enum(['out', 'certain'])])), []),
  /** The date of the daily puzzle, if it is one. */
  daily: z.optional(z.iso.date()),
  isChallenge: z.prefault(z.boolean(), false),
});

/** A record, and what it does not tell of how the game is being played. */
export type Save = z.infer<typeof schema>;

const vault = new Vault('game', 1, schema);

export function readSave(id: string): Save | undefined {
  return vault.read(id);
}

/** The latest first. */
export function listSaves(): Save[] {
  return vault.readAll().toSorted((a, b) => b.savedAt - a.savedAt);
}

/** The first move is a secret or a draw, which costs no one any thought. */
export function isUnderWay({ isOver, record }: Save): boolean {
  return !isOver && record.moves.length > 1;
}

export function writeSave(save: Save): void {
  vault.write(save.id, { ...save, savedAt: Date.now() });
}

export function removeSave(id: string): void {
  vault.remove(id);
}

/**
 * Saves a new game, unless there is one with its id. Old games make room for it.
 * @returns its id
 */
export function addSave(game: Partial<Save> & Pick<Save, 'record'>): string {
  const { id = unpredictableSeed().slice(0, 12) } = game;
  if (readSave(id)) return id;
  const spent = listSaves().filter((save) => !isUnderWay(save));
  for (const old of spent.slice(MOST_KEPT)) removeSave(old.id);
  writeSave(schema.parse({ ...game, id, savedAt: 0 }));
  return id;
}

export const NO_SUCH_SAVE =
  'This browser has no such saved game. To bring one from elsewhere, open its record under Saved games.';
