import { SetupError, type GameChoice, type Paddock } from '@paddock/engine';
import type { Command } from 'commander';
import { collect } from './game-flags.ts';

export interface PlayerFlags {
  readonly players?: string;
  readonly player?: readonly string[];
}

export function addPlayerFlags(command: Command): Command {
  return command
    .option('--players <role,role>', 'the roles, in order; exec:COMMAND is another program')
    .option('--player <role>', 'the next role, which may contain commas; repeatable', collect);
}

export function listedPlayers({ players, player }: PlayerFlags): readonly string[] | undefined {
  if (players !== undefined && player !== undefined) {
    throw new SetupError('Name the roles in one way: --players, or --player.');
  }
  return players?.split(',').map((role) => role.trim()) ?? player;
}

/**
 * If the rules have a `players` option, sets it to the number of roles, unless it is given already.
 */
export function withPlayerCount(
  paddock: Paddock,
  choice: GameChoice,
  roles?: readonly string[],
): GameChoice {
  const { presets, rules } = paddock.catalog;
  const preset = presets.find(({ id }) => id === choice.game);
  const specs = rules.find(({ id }) => id === preset?.rules)?.options;
  if (!roles || !specs?.some(({ key }) => key === 'players')) return choice;
  return { ...choice, options: { players: roles.length, ...choice.options } };
}
