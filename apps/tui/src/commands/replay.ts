import type { Replay } from '@paddock/engine';
import {
  addExamples,
  addPluginFlag,
  openHost,
  type PluginFlags,
  openRecord,
  print,
  printJson,
  table,
} from '@paddock/node-host';
import type { Command } from 'commander';

export function addReplay(program: Command): void {
  const command = addPluginFlag(program.command('replay'))
    .description('check a saved game, and show the scores after each move')
    .argument('<file>', 'a record, or - for standard input')
    .option('--json', 'print JSON')
    .action(async (file: string, { json, plugin }: PluginFlags & { json?: true }) => {
      const { replay } = await openRecord(await openHost({ plugin }), file);
      if (json) printJson({ over: replay.over, steps: replay.steps });
      else print(describe(replay));
    });
  addExamples(command, 'paddock replay game.json', 'paddock replay game.json --json');
}

function describe({ setup: { game }, steps, view, over }: Replay): string {
  const rows = steps.map(({ move, scores }, place) => [
    `${place + 1}`,
    move,
    ...scores.map(String),
  ]);
  const numbers = [0, ...game.seats.map((_, seat) => seat + 2)];
  const moves = table([['#', 'move', ...game.seats], ...rows], numbers).join('\n');
  return [moves, game.render(view), over ? 'The game is over.' : 'The game is unfinished.'].join(
    '\n\n',
  );
}
