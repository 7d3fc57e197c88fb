import { explainProbe, type CodeGame, type CodeView, type Row } from '@paddock/code-games';
import { explainFailure, isSampled, SAMPLED } from '@paddock/code-solver';
import { count, InputError, oneLine } from '@paddock/engine';
import { addExamples, Meter, print, printJson } from '@paddock/node-host';
import type { Command } from 'commander';
import {
  addPuzzleCommand,
  addStrategyFlags,
  findBreaker,
  openPuzzle,
  readCode,
  type StrategyFlags,
} from '../puzzle.ts';

interface Flags extends StrategyFlags {
  readonly secret: string;
}

export function addSolve(program: Command): void {
  const command = addPuzzleCommand(program, 'solve', 'break one code');
  addStrategyFlags(command, 'a guess')
    .requiredOption('--secret <code>', 'the code to break')
    .action(solve);
  addExamples(
    command,
    'paddock-solver solve --secret FADE',
    'paddock-solver solve expert --length 8 --secret PADDOCKS',
  );
}

async function solve(name: string | undefined, flags: Flags): Promise<void> {
  const { host, choice, game } = await openPuzzle(name, flags);
  const match = await host.createMatch({
    ...choice,
    roles: ['random', findBreaker(host, flags.strategy).id],
    moves: [
      game.format({ kind: 'secret', code: readCode(game.space.secrets, '--secret', flags.secret) }),
    ],
    seed: flags.seed ?? 'solve',
    thinkMs: flags.thinkMs,
  });
  const view = (): CodeView => match.view(null) as CodeView;
  const sampled = isSampled(game);
  if (sampled && !flags.json) print(SAMPLED);

  const meter = new Meter();
  match.observe(() => {
    meter.clear();
    if (!flags.json && view().rows.length > 0 && !view().ending?.endsWith('forfeit'))
      print(describeLastRow(game, view()));
    meter.update(undefined, `thinking about guess ${view().rows.length + 1}`);
  });
  const [forfeit] = (await match.run().finally(() => meter.close()))?.forfeits ?? [];
  if (forfeit) throw new InputError(explainFailure(flags.strategy, forfeit.reason));

  const { rows, ending } = view();
  const solved = ending === 'broken';
  if (flags.json) printJson({ solved, guesses: rows.map((row) => toJson(game, row)), sampled });
  else print(`${solved ? 'Solved' : 'Not solved'} in ${count(rows.length, 'guess', 'guesses')}.`);
}

function describeLastRow(game: CodeGame, view: CodeView): string {
  const { guess, words } = view.rows.at(-1)!;
  const probe = explainProbe(game, game.clues(view).slice(0, -1), game.space.fromSymbols(guess));
  const note = probe ? `  (${probe})` : '';
  return oneLine(`${String(view.rows.length).padStart(2)}  ${guess.join('')}  ${words}${note}`);
}

function toJson({ feedback }: CodeGame, { guess, reply }: Row): object {
  return {
    guess: guess.join(''),
    reply,
    ...feedback.scoreOf(reply),
  };
}
