import type { DependencyContainer } from '@paddock/engine/injection';
import {
  CLOCK,
  KEY_VALUE_STORE,
  WARN,
  wallClock,
  type KeyValueStore,
  type WallClock,
  type Warn,
} from './adapters.ts';
import { GameRepository } from './game-repository.ts';
import { ResultLog } from './result-log.ts';
import { SettingsRepository } from './settings.ts';
import { VersionedStorage } from './versioned-storage.ts';

export interface StorageAdapters {
  readonly store: KeyValueStore;
  readonly warn: Warn;
  readonly clock?: WallClock;
}

export function registerStorage(
  container: DependencyContainer,
  { store, warn, clock = wallClock }: StorageAdapters,
): DependencyContainer {
  return container
    .registerInstance(KEY_VALUE_STORE, store)
    .registerInstance(WARN, warn)
    .registerInstance(CLOCK, clock)
    .registerSingleton(VersionedStorage)
    .registerSingleton(GameRepository)
    .registerSingleton(ResultLog)
    .registerSingleton(SettingsRepository);
}
