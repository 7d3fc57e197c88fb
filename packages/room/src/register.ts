import type { DependencyContainer } from '@paddock/engine/injection';
import { GameFactory } from './game-factory.ts';
import { Lobby } from './lobby.ts';
import { PLUGIN_LOADER, type PluginLoader } from './plugin-loader.ts';
import { Rooms } from './room.ts';

/** The container must also have storage, and `FAMILY_POLICIES`. */
export function registerRooms(
  container: DependencyContainer,
  plugins: PluginLoader,
): DependencyContainer {
  return container
    .registerInstance(PLUGIN_LOADER, plugins)
    .registerSingleton(GameFactory)
    .registerSingleton(Lobby)
    .registerSingleton(Rooms);
}
