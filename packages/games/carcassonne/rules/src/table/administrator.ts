import { createPaddock, SetupError, type GameRecord, type Match, type Role } from '@paddock/engine';
import { GAME_IDS } from '../games.ts';
import { startGraph as startOwnGraph } from '../graph/immutable-graph.ts';
import {
  FOLLOWERS,
  type Administrator,
  type Follower,
  type GameResult,
  type Player,
  type StartGraph,
  type TurnOrder,
} from '../interfaces/index.ts';
import { pluginOver } from '../plugin.ts';
import { playerRole, resultOf } from './player-role.ts';

export interface AdministratorSettings {
  /** `follower-first` by default. */
  readonly order?: TurnOrder;
  readonly farmers?: boolean;
  /** Someone else's graph, to play on instead of ours. */
  readonly startGraph?: StartGraph;
  /** Without one, the draws are unpredictable. */
  readonly seed?: string;
  /** A player who takes longer than this over any step is put out. There is no limit by default. */
  readonly timeoutMs?: number;
}

export function createAdministrator(settings: AdministratorSettings = {}): Administrator {
  return new EngineAdministrator(settings);
}

/** Carcassonne's `Administrator` interface, as a thin wrapper around an engine `Match`. */
class EngineAdministrator implements Administrator {
  private readonly roles: Role[] = [];
  private hasBegun = false;
  private match: Match | undefined;

  constructor(private readonly settings: AdministratorSettings) {}

  register(player: Player): Follower {
    if (this.hasBegun) throw new SetupError('The game has begun, so no one can join.');
    const follower = FOLLOWERS[this.roles.length];
    if (!follower) throw new SetupError(`No more than ${FOLLOWERS.length} can play.`);
    this.roles.push(playerRole(follower, 'A registered player', () => player));
    return follower;
  }

  async play(): Promise<GameResult> {
    const { roles } = this;
    if (this.hasBegun) throw new SetupError('An administrator plays only one game.');
    if (roles.length < 2) throw new SetupError('Register at least 2 players first.');
    this.hasBegun = true;
    const {
      order = 'follower-first',
      startGraph = startOwnGraph,
      farmers,
      seed,
      timeoutMs,
    } = this.settings;
    const paddock = createPaddock({
      plugins: [pluginOver(startGraph), { name: 'players', apiVersion: 1, roles }],
    });
    this.match = await paddock.createMatch({
      game: GAME_IDS[order],
      options: { players: roles.length, farmers },
      roles: roles.map((role) => role.id),
      seed,
      timeoutMs,
    });
    return resultOf((await this.match.run())!);
  }

  record(): GameRecord {
    if (!this.match) throw new SetupError('There is no record until play has begun.');
    // The roles exist only here, so naming them would stop an app from resuming the game.
    return { ...this.match.record(), roles: undefined };
  }
}
