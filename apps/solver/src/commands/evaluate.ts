import { toGraphviz } from '@paddock/code-solver';
import {
  addExamples,
  checkWritable,
  print,
  printJson,
  wholeNumber,
  writeText,
} from '@paddock/node-host';
import type { Command } from 'commander';
import { addTreeFlags, reportOf, runEvaluation, type TreeFlags } from '../evaluation.ts';
import { describeReport } from '../figures.ts';
import {
  addCodeCommand,
  addStrategyFlags,
  findBreaker,
  openCodeGame,
  type StrategyFlags,
} from '../code-game.ts';

interface Flags extends StrategyFlags, TreeFlags {
  readonly tree?: string;
  readonly maxDepth?: number;
}

export function addEvaluate(program: Command): void {
  const command = addCodeCommand(program, 'evaluate', 'play a strategy against every secret');
  addTreeFlags(addStrategyFlags(command, 'in all'))
    .option(
      '--max-depth <n>',
      'for optimal: the most guesses that any secret may take',
      wholeNumber(1, 1000),
    )
    .option('--tree <file>', 'write the whole strategy as JSON, or as Graphviz to a .dot file')
    .option('--checkpoint <file>', "keep a search's progress in a file, and go on from it")
    .action(evaluate);
  addExamples(
    command,
    'paddock-solver evaluate moo --strategy entropy --tree moo.json',
    'paddock-solver evaluate --strategy optimal --max-depth 5',
    'paddock-solver evaluate words --strategy optimal --max-depth 6 --checkpoint words.json',
    'paddock-solver evaluate super-mastermind --strategy lookahead --think-ms 60000',
  );
}

async function evaluate(name: string | undefined, flags: Flags): Promise<void> {
  const { thinkMs, maxDepth, tree: path } = flags;
  if (path !== undefined) checkWritable(path);
  const rules = await openCodeGame(name, flags);
  const evaluation = await runEvaluation(rules, flags, {
    strategy: findBreaker(rules.host, flags.strategy),
    thinkMs,
    maxDepth,
  });
  if (path !== undefined) {
    const tree = evaluation.tree();
    await writeText(path, /\.dot$/i.test(path) ? toGraphviz(tree) : `${JSON.stringify(tree)}\n`);
  }
  if (flags.json) printJson(reportOf(evaluation));
  else print(...describeReport(evaluation));
}
