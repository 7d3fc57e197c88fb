import { FAMILIES } from '@paddock/built-in';
import { InputError, oneLine } from '@paddock/engine';
import {
  addExamples,
  addPluginFlag,
  openHost,
  openRecord,
  wholeNumber,
  type PluginFlags,
} from '@paddock/node-host';
import type { ReviewFlags } from '@paddock/terminal-kit';
import type { Command } from 'commander';

const MOST_PLAYOUTS = 1_000_000;

export function addReview(program: Command): void {
  const command = addPluginFlag(program.command('review'))
    .description("a coach's review of a saved game")
    .argument('<file>', 'a record, or - for standard input')
    .option(
      '--playouts <n>',
      'where a review searches, the positions to weigh for each turn',
      wholeNumber(1, MOST_PLAYOUTS),
    )
    .option('--json', 'print JSON')
    .action(async (file: string, flags: PluginFlags & ReviewFlags) => {
      const opened = await openRecord(await openHost(FAMILIES, flags), file);
      const { rules, preset } = opened.replay.setup;
      const reviewer = await FAMILIES.find(({ name }) => name === rules.family)?.loadReviewer?.();
      if (!reviewer) throw new InputError(`There is no review for ${oneLine(preset.id)}.`);
      reviewer.review(opened, flags);
    });
  addExamples(command, 'paddock play --save game.json', 'paddock review game.json');
}
