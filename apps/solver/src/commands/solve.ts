import { explainProbe, type CodeGame, type CodeView, type Row } from '@paddock/code-rules';
import { explainFailure, isSampled, SAMPLED } from '@paddock/code-solver';
import { count, InputError, oneLine, SetupError } from '@paddock/engine';
import { addExamples, collect, Meter, print, printJson } from '@paddock/node-host';
import type { Command } from 'commander';
import {
  addCodeCommand,
  addStrategyFlags,
  findBreaker,
  openCodeGame,
  readCode,
  type StrategyFlags,
} from '../code-game.ts';

interface Flags extends StrategyFlags {
  readonly secret: readonly string[];
}

export function addSolve(program: Command): void {
  const command = addCodeCommand(program, 'solve', 'break a code');
  addStrategyFlags(command, 'a guess')
    .requiredOption('--secret <code>', 'the code to break; one for each board', collect)
    .action(solve);
  addExamples(
    command,
    'paddock-solver solve --secret FADE',
    'paddock-solver solve expert --length 8 --secret PADDOCKS',
  );
}

async function solve(name: string | undefined, flags: Flags): Promise<void> {
  const { host, choice, game } = await openCodeGame(name, flags);
  // For one board, the last one given counts, as with any flag.
  const secrets = game.boards === 1 ? flags.secret.slice(-1) : flags.secret;
  if (secrets.length !== game.boards) {
    throw new SetupError(
      `This game has ${count(game.boards, 'board')}, so give --secret ${game.boards} times.`,
    );
  }
  const match = await host.createMatch({
    ...choice,
    roles: ['random', findBreaker(host, flags.strategy).id],
    moves: secrets.map((text) =>
      game.format({ kind: 'secret', code: readCode(game.space.held, '--secret', text) }),
    ),
    seed: flags.seed ?? 'solve',
    thinkMs: flags.thinkMs,
  });
  const view = (): CodeView => match.view(null) as CodeView;
  const sampled = isSampled(game);
  if (sampled && !flags.json) print(SAMPLED);

  const meter = new Meter();
  let printed = 0;
  match.observe(() => {
    meter.clear();
    const now = view();
    for (; printed < now.rows.length; printed++) {
      if (!flags.json) print(describeRow(game, now, printed));
    }
    meter.update(undefined, `thinking about guess ${printed + 1}`);
  });
  const [forfeit] = (await match.run().finally(() => meter.close()))?.forfeits ?? [];
  if (forfeit) throw new InputError(explainFailure(flags.strategy, forfeit.reason));

  const { rows, ending } = view();
  const solved = ending === 'broken';
  const guesses = rows.filter(({ given }) => !given).map((row) => toJson(game, row));
  const clues = rows.filter(({ given }) => given).map((row) => toJson(game, row));
  if (flags.json) printJson({ solved, guesses, sampled, ...(game.isPuzzle && { clues }) });
  else
    print(`${solved ? 'Solved' : 'Not solved'} in ${count(guesses.length, 'guess', 'guesses')}.`);
}

function describeRow(game: CodeGame, view: CodeView, row: number): string {
  const { guess, words, given } = view.rows[row]!;
  const probe =
    game.boards === 1 &&
    explainProbe(game, game.clues(view).slice(0, row), game.space.fromSymbols(guess));
  const note = given ? '  (given)' : probe ? `  (${probe})` : '';
  return oneLine(`${String(row + 1).padStart(2)}  ${guess.join('')}  ${words}${note}`);
}

function toJson({ feedback }: CodeGame, { guess, reply }: Row): object {
  return {
    guess: guess.join(''),
    reply,
    ...feedback.scoreOf(reply),
  };
}
