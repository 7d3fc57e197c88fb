import { quote, SetupError, type GameChoice } from '@paddock/engine';
import { InvalidArgumentError, type Command } from 'commander';
import type { PluginFlags } from '../host.ts';

export const DEFAULT_GAME = 'bulls-and-cows';

export interface GameFlags extends PluginFlags {
  readonly length?: string;
  readonly alphabet?: string;
  readonly symbols?: string;
  readonly repeats: boolean;
  readonly maxGuesses?: string;
  readonly hard?: true;
  readonly farmers?: true;
  readonly option?: readonly string[];
  readonly seed?: string;
}

/** Adds the GAME argument and the flags that choose a game. The rules check their values. */
export function addGameFlags(command: Command): Command {
  command
    .argument('[game]', `one of those in \`paddock list\` (default: ${DEFAULT_GAME})`)
    .optionsGroup('Choosing a game:')
    .option('--length <n>', 'symbols in a code, 1 to 16')
    .option('--alphabet <id>', 'one of those in `paddock list`')
    .option('--symbols <text>', '2 to 64 symbols of your own, emoji too')
    .option('--no-repeats', 'neither secret nor guess repeats a symbol')
    .option('--max-guesses <n>', 'a limit on guesses')
    .option('--hard', 'every guess must fit all the replies so far')
    .option('--farmers', 'Carcassonne with fields')
    .option('--option <key=value>', 'any option of the rules; repeatable', collect)
    .option('--seed <text>', 'the same seed gives the same secrets and draws');
  return addPluginFlag(command).optionsGroup('Options:');
}

export function addPluginFlag(command: Command): Command {
  return command.option(
    '--plugin <path>',
    'load a plugin: a file, a folder or a package; repeatable',
    collect,
  );
}

export function chooseGame(game: string | undefined, flags: GameFlags): Required<GameChoice> {
  const { length, alphabet, symbols, maxGuesses, hard, farmers } = flags;
  const repeats = flags.repeats ? undefined : false;
  const named = Object.entries({ length, alphabet, symbols, repeats, maxGuesses, hard, farmers });
  const options = Object.fromEntries<unknown>([
    ...(flags.option ?? []).map(splitOption),
    ...named.filter(([, value]) => value !== undefined),
  ]);
  if ('alphabet' in options && 'symbols' in options) {
    throw new SetupError('Give either an alphabet or symbols, not both.');
  }
  return { game: game ?? DEFAULT_GAME, options };
}

/** A parser for a flag that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function splitOption(text: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key !== undefined && value !== undefined) return [key, value];
  throw new SetupError(`--option takes KEY=VALUE, not ${quote(text)}.`);
}
