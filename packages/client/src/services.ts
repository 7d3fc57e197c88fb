import { createContainer } from '@paddock/engine/injection';
import { FAMILY_POLICIES, Lobby, registerRooms, type PluginLoader } from '@paddock/room';
import {
  Backups,
  CLOCK,
  GameRepository,
  registerStorage,
  ResultLog,
  SettingsRepository,
  VersionedStorage,
  type StorageAdapters,
  type WallClock,
} from '@paddock/storage';
import { Families, FAMILY_TABLE } from './families.ts';
import type { FamilyTable } from './family.ts';
import { LAG_MS, LocalGames } from './local-games.ts';
import { Scenes } from './scenes.ts';
import { AnalysisService } from './workers/analysis-service.ts';
import { WORKER_STARTER, type WorkerStarter } from './workers/remote-worker.ts';

/** What differs between a terminal, a browser and a test. */
export interface AppAdapters extends StorageAdapters {
  readonly plugins: PluginLoader;
  readonly startWorker: WorkerStarter;
  readonly families: FamilyTable;
  /** Makes every connection as slow as a network's, to show that no screen can tell. */
  readonly lagMs?: number;
}

/** What screens may use. */
export interface Services {
  readonly analysis: AnalysisService;
  readonly backups: Backups;
  readonly clock: WallClock;
  readonly families: Families;
  readonly games: LocalGames;
  readonly lobby: Lobby;
  readonly plugins: PluginLoader;
  readonly results: ResultLog;
  readonly saves: GameRepository;
  readonly scenes: Scenes;
  readonly settings: SettingsRepository;
  readonly storage: VersionedStorage;
}

/** The composition root of a front end. */
export function createServices(adapters: AppAdapters): Services {
  const container = registerRooms(registerStorage(createContainer(), adapters), adapters.plugins)
    .registerInstance(WORKER_STARTER, adapters.startWorker)
    .registerInstance(FAMILY_TABLE, adapters.families)
    .registerInstance(LAG_MS, adapters.lagMs ?? 0)
    .registerSingleton(AnalysisService)
    .registerSingleton(Families)
    .registerSingleton(Scenes)
    .registerSingleton(LocalGames)
    .register(FAMILY_POLICIES, { useToken: Families });
  return {
    analysis: container.resolve(AnalysisService),
    backups: container.resolve(Backups),
    clock: container.resolve(CLOCK),
    families: container.resolve(Families),
    games: container.resolve(LocalGames),
    lobby: container.resolve(Lobby),
    plugins: adapters.plugins,
    results: container.resolve(ResultLog),
    saves: container.resolve(GameRepository),
    scenes: container.resolve(Scenes),
    settings: container.resolve(SettingsRepository),
    storage: container.resolve(VersionedStorage),
  };
}
