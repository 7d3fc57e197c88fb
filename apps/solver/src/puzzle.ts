import { CodeGame, type Code, type CodeSpace } from '@paddock/code-games';
import { STRATEGIES } from '@paddock/code-solver';
import { oneLine, series, SetupError, type GameChoice } from '@paddock/engine';
import {
  addGameFlags,
  chooseGame,
  openHost,
  wholeNumber,
  type GameFlags,
  type NodeHost,
} from '@paddock/node-host';
import type { Command } from 'commander';

const A_WEEK_MS = 7 * 24 * 3600 * 1000;

export interface PuzzleFlags extends GameFlags {
  readonly json?: true;
}

export interface StrategyFlags extends PuzzleFlags {
  readonly strategy: string;
  readonly thinkMs?: number;
}

export interface OpenPuzzle {
  readonly host: NodeHost;
  readonly choice: GameChoice;
  readonly game: CodeGame;
}

export function addPuzzleCommand(program: Command, name: string, description: string): Command {
  return addGameFlags(program.command(name).description(description)).option(
    '--json',
    'print JSON',
  );
}

export function addStrategyFlags(command: Command, thinking: string): Command {
  return command
    .option(
      '--strategy <id>',
      series(
        STRATEGIES.map(({ id }) => id),
        'or',
      ),
      'knuth',
    )
    .option(
      '--think-ms <n>',
      `how long lookahead and optimal may think ${thinking}`,
      wholeNumber(1, A_WEEK_MS),
    );
}

export async function openPuzzle(name: string | undefined, flags: GameFlags): Promise<OpenPuzzle> {
  const host = await openHost(flags);
  const choice = chooseGame(name, flags);
  const { game } = await host.setUp(choice);
  if (game instanceof CodeGame) return { host, choice, game };
  throw new SetupError(`The game ${oneLine(choice.game)} has no code to break.`);
}

export function readCode(space: CodeSpace, flag: string, text: string): Code {
  const code = space.parse(text, { ignoreCase: true });
  if (code.ok) return code.value;
  throw new SetupError(`${flag} must be ${space.describe()}. ${code.reason}`);
}
