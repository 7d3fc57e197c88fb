import { inject, injectable } from '@paddock/engine/injection';
import {
  CLOCK,
  GameRepository,
  ResultLog,
  SeenDailies,
  WARN,
  type Save,
  type WallClock,
  type Warn,
} from '@paddock/storage';
import { GameFactory } from './game-factory.ts';
import type { RoomOptions } from './room-options.ts';
import { Room } from './room.ts';

/** Opens rooms, and hands each the services that it needs. */
@injectable()
export class Rooms {
  constructor(
    @inject(GameFactory) readonly factory: GameFactory,
    @inject(GameRepository) readonly repository: GameRepository,
    @inject(ResultLog) readonly results: ResultLog,
    @inject(SeenDailies) readonly dailies: SeenDailies,
    @inject(CLOCK) readonly clock: WallClock,
    @inject(WARN) readonly warn: Warn,
  ) {}

  /** Rejects if the save cannot be played. Play begins with the room's `start`. */
  async open(save: Save, options: RoomOptions = {}): Promise<Room> {
    const game = await this.factory.open(save, options.hosting !== undefined);
    return new Room(this, game, save, options);
  }
}
