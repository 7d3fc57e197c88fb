import { makeRecord } from '@paddock/engine';
import { openRepositories, type Repositories } from './register.ts';
import { newSave, type Save, type SaveMetadata } from './save.ts';
import { ManualClock, MemoryStore } from './storage.fixture.ts';

interface Opened extends Repositories {
  readonly store: MemoryStore;
  readonly clock: ManualClock;
  readonly warnings: string[];
}

/** The repositories of one copy of the app, over texts in memory. */
export function open(
  texts: Record<string, string> = {},
  store: MemoryStore = new MemoryStore(new Map(Object.entries(texts))),
): Opened {
  const [warnings, clock] = [[] as string[], new ManualClock()];
  const warn = (text: string): void => void warnings.push(text);
  return { ...openRepositories({ store, clock, warn }), store, clock, warnings };
}

/** A game that a person is in the middle of, unless `sitting` says otherwise. */
export function gameOf(id: string, moves: string[], sitting: Partial<SaveMetadata> = {}): Save {
  const record = makeRecord({ game: 'kids', options: {}, roles: ['computer', 'human'], moves });
  return newSave(record, { id, status: 'unfinished', ...sitting });
}
