import { FAMILIES } from '@paddock/built-in';
import { COMPUTER } from '@paddock/engine';
import {
  addExamples,
  addPluginFlag,
  openHost,
  type PluginFlags,
  print,
  printJson,
  table,
} from '@paddock/node-host';
import { humanPlugin } from '@paddock/room';
import type { Command } from 'commander';

interface Listed {
  readonly id: string;
  readonly description: string;
}

const THE_COMPUTER: Listed = {
  id: COMPUTER,
  description: "The game's usual computer player for that seat",
};

export function addList(program: Command): void {
  const command = addPluginFlag(program.command('list'))
    .description('list the games, rules, alphabets, expansions and roles')
    .option('--json', 'print JSON')
    .action(async ({ json, plugin }: PluginFlags & { json?: true }) => {
      const { presets, rules, alphabets, expansions, roles } = (
        await openHost(FAMILIES, { plugin })
      ).catalog;
      const lists = {
        games: brief(presets),
        rules: brief(rules),
        alphabets: brief(alphabets),
        expansions: brief(expansions),
        roles: brief([...humanPlugin.roles!, THE_COMPUTER, ...roles]),
      };
      if (json) printJson(lists);
      else print(...table(Object.entries(lists).flatMap(section).slice(1)));
    });
  addExamples(command, 'paddock list', 'paddock list --json');
}

function brief(entries: readonly Listed[]): Listed[] {
  return entries.map(({ id, description }) => ({ id, description }));
}

function section([name, entries]: [string, readonly Listed[]]): string[][] {
  const heading = `${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return [[], [heading], ...entries.map(({ id, description }) => [`  ${id}`, description])];
}
