export {
  CLOCK,
  KEY_VALUE_STORE,
  WARN,
  wallClock,
  type KeyValueStore,
  type StoredText,
  type WallClock,
  type Warn,
} from './adapters.ts';
export { Backups } from './backups.ts';
export { dailySeed, dayBefore, localDate } from './dates.ts';
export { decodeText, FILE_LIMIT_MB } from './decode-text.ts';
export { GameRepository, type Written } from './game-repository.ts';
export { compareHistograms, meanGuesses, percent } from './histograms.ts';
export { registerStorage, type StorageAdapters } from './register.ts';
export { ResultLog } from './result-log.ts';
export {
  idFrom,
  isSamePosition,
  newId,
  newSave,
  saveOfRecord,
  withSitting,
  type Notes,
  type Save,
  type SaveMetadata,
  type Tally,
} from './save.ts';
export { SettingsRepository, THEMES, type Settings } from './settings.ts';
export type { Contest, GameResult, GameStatistics, Results } from './statistics.ts';
export { hasVersionAbove, VersionedStorage, type Format } from './versioned-storage.ts';
