import type { Paddock } from '@paddock/engine';
import type { InjectionToken } from '@paddock/engine/injection';

/** Gives the engine with an app's plugins. A browser loads no more of them than a game needs. */
export interface PluginLoader {
  /** With the game's rules, the role `human`, and the roles of its usual seating. */
  forGame(game: string): Promise<Paddock>;
  /** And with every other role that can play it. */
  withAllRoles(game: string): Promise<Paddock>;
}

export const PLUGIN_LOADER: InjectionToken<PluginLoader> = Symbol('plugin loader');
