import { unpredictableSeed } from '@paddock/engine';
import { addGame, NO_STATISTICS, type FinishedGame, type Statistics } from '@paddock/ui/statistics';
import * as z from 'zod/mini';
import { Vault } from './vault.ts';

// Each game has a key of its own: tabs cannot lock the storage, and would overwrite a shared total.
const vault = new Vault<FinishedGame & { finishedAt: number }>(
  'result',
  1,
  z.object({
    finishedAt: z.number(),
    name: z.string(),
    game: z.string(),
    options: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])),
    won: z.boolean(),
    assisted: z.boolean(),
    guesses: z.optional(z.int().check(z.minimum(0), z.maximum(1_000_000))),
    daily: z.optional(z.iso.date()),
  }),
);

export function addResult(finished: FinishedGame): void {
  vault.write(unpredictableSeed(), { ...finished, finishedAt: Date.now() });
}

export function readStatistics(): Statistics {
  const results = vault.readAll().toSorted((a, b) => a.finishedAt - b.finishedAt);
  return results.reduce(addGame, NO_STATISTICS);
}
