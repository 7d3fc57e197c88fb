import { createContainer } from '@paddock/engine/injection';
import { Lobby, registerRooms, type PluginLoader } from '@paddock/room';
import {
  CLOCK,
  registerStorage,
  resolveRepositories,
  type Repositories,
  type StorageAdapters,
  type WallClock,
} from '@paddock/storage';
import type { FamilyDescriptor } from './descriptor.ts';
import { Families, registerFamilies } from './families.ts';
import { LAG_MS, LocalGames } from './local-games.ts';
import { Scenes } from './scenes.ts';
import { AnalysisService } from './workers/analysis-service.ts';
import type { WorkerStarter } from './workers/remote-worker.ts';
import { SpareWorkers } from './workers/spare-workers.ts';

/** Each keeps the games and the trees that it has made, which can be large. */
const SPARE_ANALYSERS = 2;

/** What differs between a terminal, a browser and a test. */
export interface AppAdapters extends StorageAdapters {
  readonly plugins: PluginLoader;
  readonly startWorker: WorkerStarter;
  readonly families: readonly FamilyDescriptor[];
  /** Makes every connection as slow as a network's, to show that no screen can tell. */
  readonly lagMs?: number;
}

/** What screens may use. */
export interface Services extends Repositories {
  readonly analysis: AnalysisService;
  readonly clock: WallClock;
  readonly families: Families;
  readonly games: LocalGames;
  readonly lobby: Lobby;
  readonly plugins: PluginLoader;
  readonly scenes: Scenes;
}

/** The composition root of a front end. */
export function createServices(adapters: AppAdapters): Services {
  const container = registerRooms(registerStorage(createContainer(), adapters), adapters.plugins);
  const analysers = new SpareWorkers(adapters.startWorker, SPARE_ANALYSERS);
  registerFamilies(container, adapters.families, analysers)
    .registerInstance(LAG_MS, adapters.lagMs ?? 0)
    .registerSingleton(Scenes)
    .registerSingleton(LocalGames);
  return {
    ...resolveRepositories(container),
    analysis: container.resolve(AnalysisService),
    clock: container.resolve(CLOCK),
    families: container.resolve(Families),
    games: container.resolve(LocalGames),
    lobby: container.resolve(Lobby),
    plugins: adapters.plugins,
    scenes: container.resolve(Scenes),
  };
}
