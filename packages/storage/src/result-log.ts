import { ok, refuse } from '@paddock/engine';
import { inject, injectable } from '@paddock/engine/injection';
import * as z from 'zod/mini';
import { CLOCK, type WallClock } from './adapters.ts';
import { localDate } from './dates.ts';
import { summariseResults, type GameResult, type GameStatistics } from './statistics.ts';
import { hasVersionAbove, VersionedStorage, type Format } from './versioned-storage.ts';

const VERSION = 1;
const RESULTS = 'results';

const amount = z.int().check(z.minimum(0));
const contest = {
  name: z.string(),
  game: z.string(),
  options: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])),
};
const results = z.object({
  played: amount,
  won: amount,
  streak: amount,
  bestStreak: amount,
  histogram: z.array(amount),
});

const RESULT_FORMAT = formatOf(
  z.object({
    ...contest,
    finishedAt: z.number(),
    won: z.boolean(),
    assisted: z.boolean(),
    guesses: z.optional(amount.check(z.maximum(1_000_000))),
    daily: z.optional(z.iso.date()),
  }),
);

/** The terminal once kept only totals. They are read as the log's opening entry, and never written. */
const TOTALS_FORMAT = formatOf(
  z.object({
    format: z.literal('paddock-statistics'),
    games: z.array(
      z.object({
        ...contest,
        unaided: results,
        assisted: results,
        latest: z.optional(z.object({ date: z.iso.date(), won: z.boolean() })),
      }),
    ),
  }),
);

/** An entry for each game that counts. Copies of the app never write the same one, so none is lost. */
@injectable()
export class ResultLog {
  constructor(
    @inject(VersionedStorage) private readonly storage: VersionedStorage,
    @inject(CLOCK) private readonly clock: WallClock,
  ) {}

  /** A game that is finished again, in a copy of it, keeps its first result. */
  async add(gameId: string, result: GameResult): Promise<void> {
    const { storage } = this;
    const key = `${RESULTS}/${gameId}`;
    const entry = { version: VERSION, ...result, finishedAt: this.clock.now().getTime() };
    await storage.orWarn(async () => {
      if (!(await storage.load(key, RESULT_FORMAT))) await storage.write(key, entry);
    });
  }

  /** The game played last comes first. */
  async statistics(): Promise<GameStatistics[]> {
    const opening = await this.storage.read('statistics', TOTALS_FORMAT);
    const log = await this.storage.readAll(RESULTS, RESULT_FORMAT);
    return summariseResults(
      opening?.games ?? [],
      log.toSorted((a, b) => a.finishedAt - b.finishedAt),
      localDate(this.clock.now()),
    );
  }
}

function formatOf<T>(schema: z.ZodMiniType<T>): Format<T> {
  return {
    isNewer: (json) => hasVersionAbove(VERSION, json),
    read(json) {
      const { data } = schema.safeParse(json);
      return data ? ok(data) : refuse('Some of its figures are unreadable.');
    },
  };
}
