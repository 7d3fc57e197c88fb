import { COMPUTER, type Match } from '@paddock/engine';
import { inject, injectable } from '@paddock/engine/injection';
import type { Save } from '@paddock/storage';
import { FAMILY_POLICIES, type FamilyPolicies } from './family-policy.ts';
import { HUMAN } from './human.ts';
import { LiveGame } from './live-game.ts';
import { PLUGIN_LOADER, type PluginLoader } from './plugin-loader.ts';

/** Makes a game of a save. Nothing is started until the game is run. */
@injectable()
export class GameFactory {
  constructor(
    @inject(PLUGIN_LOADER) private readonly plugins: PluginLoader,
    @inject(FAMILY_POLICIES) private readonly families: FamilyPolicies,
  ) {}

  /** Rejects with a `SetupError`, or an `InputError` for an illegal move. */
  async open(save: Save, isOnline: boolean = false): Promise<LiveGame> {
    const match = await this.createMatch(save);
    return new LiveGame(match, await this.families.policyFor(match.setup), save, isOnline);
  }

  private async createMatch({
    game,
    options,
    moves,
    roles = [],
    sitting: { seed, level },
  }: Save): Promise<Match> {
    const light = await this.plugins.forGame(game);
    const { presets, rules } = light.catalog;
    const { humanSeat = 0 } =
      rules.find(({ id }) => id === presets.find((preset) => preset.id === game)?.rules) ?? {};
    const isUsual = roles.every(
      (role, seat) => role === HUMAN || (role === COMPUTER && seat !== humanSeat),
    );
    const paddock = isUsual ? light : await this.plugins.withAllRoles(game);
    return paddock.createMatch({ game, options, moves, roles, seed, level });
  }
}
