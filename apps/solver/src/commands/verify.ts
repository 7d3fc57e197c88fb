import { verify } from '@paddock/code-solver';
import { InputError, SetupError } from '@paddock/engine';
import { addExamples, print, printJson, readText } from '@paddock/node-host';
import type { Command } from 'commander';
import { reportOf, secondsSince } from '../evaluation.ts';
import { describeReport } from '../figures.ts';
import { addPuzzleCommand, openPuzzle, type PuzzleFlags } from '../puzzle.ts';

/** Room for the tree of the largest game that can be evaluated. */
const LIMIT_MB = 200;

export function addVerify(program: Command): void {
  const command = addPuzzleCommand(program, 'verify', "play anyone's tree against every secret")
    .argument('[tree-file]', 'JSON as `evaluate --tree` writes it, or - for standard input')
    .usage('[options] [game] <tree-file>')
    .action((first: string | undefined, second: string | undefined, flags: PuzzleFlags) => {
      if (first === undefined) throw new SetupError('Name the file that holds the tree.');
      return second === undefined
        ? verifyFile(undefined, first, flags)
        : verifyFile(first, second, flags);
    });
  addExamples(command, 'paddock-solver verify tree.json', 'paddock-solver verify moo moo.json');
}

async function verifyFile(
  name: string | undefined,
  path: string,
  flags: PuzzleFlags,
): Promise<void> {
  const { game } = await openPuzzle(name, flags);
  const text = await readText(path, LIMIT_MB);
  const began = performance.now();
  const figures = verify(game, parseTree(text, path));
  const report = reportOf({ ...figures, proven: false, seconds: secondsSince(began) });
  if (flags.json) printJson(report);
  else print('The tree finds every secret.', '', ...describeReport(report));
}

function parseTree(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`Cannot open ${path}. It is not valid JSON.`);
  }
}
