import { FAMILIES } from '@paddock/built-in';
import { SetupError, type Replay } from '@paddock/engine';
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
import { saveOfRecord } from '@paddock/storage';
import { Option, type Command } from 'commander';
import { canDraw, openInk } from '../open-ink.ts';
import { openServices } from '../services.ts';

interface ReplayFlags extends PluginFlags {
  readonly json?: true;
  readonly step?: true;
}

export function addReplay(program: Command): void {
  const command = addPluginFlag(program.command('replay'))
    .description('check a saved game, and show the scores after each move')
    .argument('<file>', 'a record, or - for standard input')
    .option('--json', 'print JSON')
    .addOption(
      new Option('--step', 'step through it on the board, with the arrows').conflicts('json'),
    )
    .action(async (file: string, { json, step, plugin }: ReplayFlags) => {
      if (step) return stepThrough(file, { plugin });
      const { replay } = await openRecord(await openHost(FAMILIES, { plugin }), file);
      if (json) printJson({ over: replay.over, steps: replay.steps });
      else print(describe(replay));
    });
  addExamples(
    command,
    'paddock replay game.json',
    'paddock replay game.json --step',
    'paddock replay game.json --json',
  );
}

async function stepThrough(file: string, flags: PluginFlags): Promise<void> {
  if (!canDraw() || file === '-') throw new SetupError('--step needs a terminal, and a file.');
  const ink = await openInk();
  try {
    const services = await openServices(flags, ink.warn);
    const { record, replay } = await openRecord(services.host, file);
    await ink.replay(
      services,
      saveOfRecord(record, { status: replay.over ? 'finished' : 'unfinished' }),
    );
  } finally {
    await ink.close();
  }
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
