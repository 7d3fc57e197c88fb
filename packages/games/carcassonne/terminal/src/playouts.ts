import { RandomGames } from '@paddock/carcassonne-ai';
import { CarcassonneGame, type CarcassonneMove } from '@paddock/carcassonne-rules';
import {
  count,
  digits,
  makeRecord,
  oneLine,
  seededRandom,
  SetupError,
  unpredictableSeed,
} from '@paddock/engine';
import {
  addExamples,
  addExpansionFlag,
  addPluginFlag,
  chooseGame,
  collect,
  Meter,
  openHost,
  print,
  printJson,
  RecordLog,
  wholeNumber,
  type GameFlags,
  type NodeFamily,
} from '@paddock/node-host';
import type { Command } from 'commander';

interface Flags extends GameFlags {
  readonly games: number;
  readonly record?: string;
  readonly json?: true;
}

const GAMES_PER_REDRAW = 1000;

export function addPlayouts(program: Command, families: readonly NodeFamily[]): void {
  const command = program
    .command('playouts')
    .description('time random games of Carcassonne on the board that mcts uses')
    .argument('[game]', 'a game of Carcassonne', 'carcassonne')
    .option('--games <n>', 'how many to play', wholeNumber(1, 1e9), 100_000)
    .option('--farmers', 'with fields')
    .option('--alphabet <id>', 'a tile set, one of those in `paddock list`')
    .option('--option <key=value>', 'any option of the rules; repeatable', collect)
    .option('--seed <text>', 'the same seed gives the same games');
  addPluginFlag(addExpansionFlag(command))
    .option('--record <file>', 'write each game as a record, one a line')
    .option('--json', 'print JSON')
    .action((name: string, flags: Flags) => playouts(families, name, flags));
  addExamples(
    command,
    'paddock-solver playouts carcassonne --farmers --games 500000',
    'paddock-solver playouts carcassonne --games 10 --record games.jsonl',
  );
}

async function playouts(
  families: readonly NodeFamily[],
  name: string,
  flags: Flags,
): Promise<void> {
  const host = await openHost(families, flags);
  const { game, preset, options } = await host.setUp(chooseGame(families, name, flags));
  if (!(game instanceof CarcassonneGame)) {
    throw new SetupError(
      `Playouts are for Carcassonne, and ${oneLine(preset.id)} is another kind of game.`,
    );
  }
  const { games, seed = unpredictableSeed() } = flags;
  const source = new RandomGames(game, seededRandom(seed));
  const log = flags.record === undefined ? undefined : new RecordLog(flags.record);
  const meter = new Meter();
  const began = performance.now();
  let points = 0;
  try {
    for (let played = 0; played < games; played++) {
      const moves: CarcassonneMove[] | undefined = log && [];
      for (const score of source.play(moves)) points += score;
      log?.add(
        makeRecord({ game: preset.id, options, moves: moves!.map((move) => game.format(move)) }),
      );
      if (played % GAMES_PER_REDRAW === 0) meter.update(played / games);
    }
  } finally {
    meter.close();
    log?.close();
  }
  const seconds = (performance.now() - began) / 1000;
  const meanScore = points / games / game.seats.length;
  if (flags.json)
    return printJson({ games, tiles: games * source.tilesPerGame, seconds, meanScore });
  print(
    `${count(games, 'game')} in ${seconds.toFixed(2)} s: ${digits(Math.round(games / seconds))} a second.`,
    `A player scored ${meanScore.toFixed(1)} points on average.`,
  );
}
