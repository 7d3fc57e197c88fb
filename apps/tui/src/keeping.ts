import { LEVELS, messageOf, type GameRecord } from '@paddock/engine';
import { Shelf, StoredFile, type Warn } from '@paddock/node-host';
import type { Plan, Progress } from '@paddock/ui';
import { addGame, NO_STATISTICS, readStatistics, type Statistics } from '@paddock/ui/statistics';
import * as z from 'zod/mini';

const MOST_UNFINISHED = 100;
const MOST_FINISHED = 50;

/** What a save holds beside its record, so that the game goes on as it was being played. */
const sitting = z.catch(
  z.object({
    alternate: z.optional(z.boolean()),
    assisted: z.optional(z.boolean()),
    daily: z.optional(z.iso.date()),
    level: z.optional(z.enum(LEVELS)),
    seed: z.optional(z.string()),
  }),
  {},
);

export type Sitting = z.infer<typeof sitting>;

export function sittingOf(record: GameRecord): Sitting {
  return sitting.parse((record as { sitting?: unknown }).sitting);
}

export function statisticsFile(warn: Warn): StoredFile<Statistics> {
  const format = { file: 'statistics.json', empty: NO_STATISTICS, read: readStatistics };
  return new StoredFile(format, warn);
}

/** Keeps every game in the app's folder: saved after each move, and counted when it ends. */
export class Keeper {
  readonly unfinished: Shelf;
  readonly finished: Shelf;
  readonly statistics: StoredFile<Statistics>;
  /** The game being played. Its name is also that of its file. */
  private current: { name: string; record?: GameRecord; isSaved?: boolean } | undefined;

  constructor(private readonly warn: Warn) {
    this.unfinished = new Shelf('saves', MOST_UNFINISHED, warn);
    this.finished = new Shelf('finished', MOST_FINISHED, warn);
    this.statistics = statisticsFile(warn);
  }

  /** The plan with its games kept. The first is kept in the file `saveName`, if it goes on from one. */
  keeping(plan: Plan, saveName?: string): Plan {
    const names = [saveName];
    return {
      ...plan,
      save: async (record, progress) => {
        await plan.save?.(record, progress);
        const name = (names[progress.round] ??= Shelf.newName());
        if (this.current?.name !== name) this.current = { name };
        this.current.record = record;
        await this.keep(name, record, plan, progress);
      },
    };
  }

  /** Where the game is that an error has cut short, as a sentence. */
  whereabouts(): string | undefined {
    const { name, record, isSaved } = this.current ?? {};
    if (!name || !record || record.moves.length === 0) return undefined;
    if (!isSaved) return `The game is not saved. Its record is ${JSON.stringify(record)}`;
    return `The game so far is saved in ${this.unfinished.pathOf(name)}, and --resume goes on with it.`;
  }

  private async keep(
    name: string,
    record: GameRecord,
    { alternate, level }: Plan,
    { isBegun, isOver, finished, assisted, daily, seed }: Progress,
  ): Promise<void> {
    if (!isBegun) return;
    if (finished) await this.statistics.update((stored) => addGame(stored, finished));
    const shelf = isOver ? this.finished : this.unfinished;
    const saved = { ...record, sitting: { alternate, level, seed, daily, assisted } };
    const current = this.current!;
    try {
      await shelf.put(name, saved);
      if (isOver || !current.isSaved) await shelf.trim();
      current.isSaved = true;
    } catch (error) {
      if (current.isSaved !== false) this.warn(`${messageOf(error)} The game goes on unsaved.`);
      current.isSaved = false;
    }
    if (!isOver) return;
    if (current.isSaved) this.unfinished.remove(name);
    this.current = undefined;
  }
}
