import { InputError } from '@paddock/engine';
import * as z from 'zod/mini';
import type { GameRepository } from './game-repository.ts';
import { hasVersionAbove, type Format, type VersionedStorage } from './versioned-storage.ts';

const FORMAT = 'paddock-backup';
const VERSION = 1;

const GAMES = ['saves', 'finished'];
const KEY = /^(settings|statistics|(saves|finished|results)\/[^/\\]{1,200})$/;

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  entries: z.record(z.string().check(z.regex(KEY)), z.looseObject({})),
});

export type Backup = z.infer<typeof schema>;

/** Each entry keeps its own version, and is judged when it is next read. */
const AS_IT_IS: Format<Record<string, unknown>> = {
  isNewer: () => false,
  read: (json) => ({ ok: true, value: Object(json) as Record<string, unknown> }),
};

/** All that is stored, as one value that can be carried elsewhere. It is not among the services, which every page loads. */
export class Backups {
  constructor(
    private readonly storage: VersionedStorage,
    private readonly repository: GameRepository,
  ) {}

  async make(): Promise<Backup> {
    const keys = ['settings', 'statistics'];
    for (const collection of [...GAMES, 'results']) {
      for (const id of await this.storage.store.ids(collection)) keys.push(`${collection}/${id}`);
    }
    const entries: Backup['entries'] = {};
    for (const key of keys) {
      const entry = await this.storage.read(key, AS_IT_IS);
      if (entry) entries[key] = entry;
    }
    return { format: FORMAT, version: VERSION, entries };
  }

  /**
   * Adds the games and results that are not here, and takes the settings. Nothing else is replaced.
   * @returns how many entries were written
   */
  async restore(json: unknown): Promise<number> {
    if (hasVersionAbove(VERSION, json))
      throw new InputError('It needs a newer Paddock than this one.');
    const backup = schema.safeParse(json).data;
    if (!backup) throw new InputError('It is not a backup that Paddock has made.');
    let written = 0;
    for (const [key, entry] of Object.entries(backup.entries)) {
      if (key !== 'settings' && (await this.has(key))) continue;
      await this.storage.write(key, entry);
      written++;
    }
    return written;
  }

  private async has(key: string): Promise<boolean> {
    const [collection = '', id = ''] = key.split('/');
    return (
      (await (GAMES.includes(collection)
        ? this.repository.find(id)
        : this.storage.store.read(key))) !== undefined
    );
  }
}
