import type { Clock } from '@paddock/engine';
import type { GameRepository, ResultLog, Save, SeenDailies, Warn } from '@paddock/storage';
import type { GameFactory } from './game-factory.ts';

export interface RoomServices {
  readonly factory: GameFactory;
  readonly repository: GameRepository;
  readonly results: ResultLog;
  readonly dailies: SeenDailies;
  readonly clock: Clock;
  readonly warn: Warn;
}

export interface RoomOptions {
  /** Given each save, for a file of the person's own. It must not reject. */
  readonly copy?: ((save: Save) => Promise<void>) | undefined;
  readonly hosting?: Hosting;
}

/**
 * Where a server keeps a room's game. Every change waits for `put`, which takes back one that it
 * cannot store by answering that the stored game has overtaken it.
 */
export interface Hosting extends Pick<GameRepository, 'put'> {
  /** Of the stored game, so that it outlasts a restart. */
  readonly revision: number;
}
