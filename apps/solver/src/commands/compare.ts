import { BREAKER, FAMILY } from '@paddock/code-rules';
import { strategyOf } from '@paddock/code-solver';
import { digits, seededRandom, type Role } from '@paddock/engine';
import { addExamples, collect, print, printJson, table } from '@paddock/node-host';
import type { Command } from 'commander';
import {
  addTreeFlags,
  reportOf,
  runEvaluation,
  type Report,
  type TreeFlags,
} from '../evaluation.ts';
import { meanOf } from '../figures.ts';
import { addCodeCommand, findBreaker, openCodeGame, type OpenCodeGame } from '../code-game.ts';

interface Flags extends TreeFlags {
  readonly strategy?: readonly string[];
}

export function addCompare(program: Command): void {
  const command = addCodeCommand(program, 'compare', 'evaluate each of the quick strategies');
  addTreeFlags(command)
    .option(
      '--strategy <id>',
      "one more to compare, such as a plugin's breaker role; repeatable",
      collect,
    )
    .action(compare);
  addExamples(command, 'paddock-solver compare', 'paddock-solver compare moo --hard');
}

async function compare(name: string | undefined, flags: Flags): Promise<void> {
  const rules = await openCodeGame(name, flags);
  const reports: (Report & { strategy: string })[] = [];
  for (const strategy of rivalsOf(rules, flags)) {
    const evaluation = await runEvaluation(rules, flags, { strategy });
    reports.push({ strategy: strategy.id, ...reportOf(evaluation) });
  }
  if (flags.json) return printJson(reports);
  const rows = reports.map((report) => {
    const { strategy, opening, total, worst, seconds } = report;
    return [strategy, opening, digits(total), meanOf(report), `${worst}`, seconds.toFixed(2)];
  });
  print(
    ...table([['Strategy', 'Opening', 'Total', 'Mean', 'Worst', 'Seconds'], ...rows], [2, 3, 4, 5]),
  );
}

/** The quick strategies, the breakers that plugins bring, and any that were asked for. */
function rivalsOf({ host, game }: OpenCodeGame, { strategy: asked = [] }: Flags): Role[] {
  const seating = { game, seat: BREAKER, random: seededRandom('compare') };
  const quick = host.catalog.roles.filter(
    (role) =>
      role.family === FAMILY &&
      !role.interactive &&
      !strategyOf(role)?.search &&
      (strategyOf(role) !== undefined || role.objection?.(seating) === undefined),
  );
  const ids = quick.map(({ id }) => id);
  return [...new Set([...ids, ...asked])].map((id) => findBreaker(host, id));
}
