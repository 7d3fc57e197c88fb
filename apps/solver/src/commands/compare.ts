import { STRATEGIES } from '@paddock/code-solver';
import { digits } from '@paddock/engine';
import { addExamples, print, printJson, table } from '@paddock/node-host';
import type { Command } from 'commander';
import {
  addTreeFlags,
  reportOf,
  runEvaluation,
  type Report,
  type TreeFlags,
} from '../evaluation.ts';
import { meanOf } from '../figures.ts';
import { addPuzzleCommand, openPuzzle } from '../puzzle.ts';

export function addCompare(program: Command): void {
  const command = addPuzzleCommand(program, 'compare', 'evaluate each of the quick strategies');
  addTreeFlags(command).action(compare);
  addExamples(command, 'paddock-solver compare', 'paddock-solver compare moo --hard');
}

async function compare(name: string | undefined, flags: TreeFlags): Promise<void> {
  const puzzle = await openPuzzle(name, flags);
  const reports: (Report & { strategy: string })[] = [];
  for (const { id: strategy } of STRATEGIES.filter(({ search }) => !search)) {
    reports.push({ strategy, ...reportOf(await runEvaluation(puzzle, flags, { strategy })) });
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
