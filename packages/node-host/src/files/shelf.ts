import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatRecord,
  messageOf,
  parseRecord,
  RECORD_VERSION,
  type GameRecord,
} from '@paddock/engine';
import { writeText } from './text-files.ts';
import { homeFolder, makeFolder, setAside, type Warn } from './home.ts';
import { readStored } from './stored-file.ts';

export interface ShelvedGame {
  readonly name: string;
  readonly savedAt: Date;
  readonly record: GameRecord;
}

/** A folder of the latest records, one a file, so that two copies never write to the same one. */
export class Shelf {
  private readonly folder: string;

  constructor(
    folder: string,
    private readonly capacity: number,
    private readonly warn: Warn,
  ) {
    this.folder = join(homeFolder(), folder);
  }

  static newName(): string {
    return `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}.json`;
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  /** Throws if the disk fails. */
  async put(name: string, record: GameRecord): Promise<void> {
    makeFolder(this.folder);
    await writeText(this.pathOf(name), formatRecord(record));
  }

  remove(name: string): void {
    try {
      rmSync(this.pathOf(name), { force: true });
    } catch (error) {
      this.warn(messageOf(error));
    }
  }

  /** The latest first. */
  async list(): Promise<ShelvedGame[]> {
    const games: ShelvedGame[] = [];
    for (const file of this.files()) {
      const record = await this.open(file.name);
      if (record) games.push({ ...file, record });
    }
    return games;
  }

  /** Lets the oldest go, once there are too many. A damaged one is set aside instead. */
  async trim(): Promise<void> {
    for (const { name } of this.files().slice(this.capacity)) {
      if (await this.open(name)) this.remove(name);
    }
  }

  private files(): Omit<ShelvedGame, 'record'>[] {
    try {
      return readdirSync(this.folder)
        .filter((name) => name.endsWith('.json'))
        .flatMap((name) => {
          const file = statSync(this.pathOf(name), { throwIfNoEntry: false });
          return file ? { name, savedAt: file.mtime } : [];
        })
        .toSorted((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
    } catch {
      // Most often there is no folder yet. If it is worse than that, the first save says so.
      return [];
    }
  }

  /** Nothing, and a warning, if it cannot be read. */
  async open(name: string): Promise<GameRecord | undefined> {
    try {
      const json = await readStored(this.pathOf(name), RECORD_VERSION);
      const record = json.ok ? parseRecord(JSON.stringify(json.value)) : json;
      if (record.ok) return record.value;
      this.warn(setAside(this.pathOf(name), record.reason));
    } catch (error) {
      this.warn(messageOf(error));
    }
    return undefined;
  }
}
