import { InputError, oneLine } from '@paddock/engine';
import {
  addExamples,
  addPluginFlag,
  openHost,
  openRecord,
  wholeNumber,
  type PluginFlags,
} from '@paddock/node-host';
import type { Command } from 'commander';
import type { Reviewer, ReviewFlags } from '../reviews/reviewer.ts';

/** By family. */
const REVIEWERS = new Map<string, () => Promise<{ review: Reviewer }>>([
  ['code', () => import('../reviews/code.ts')],
  ['carcassonne', () => import('../reviews/carcassonne.ts')],
]);

const MOST_PLAYOUTS = 1_000_000;

export function addReview(program: Command): void {
  const command = addPluginFlag(program.command('review'))
    .description("a coach's review of a saved game")
    .argument('<file>', 'a record, or - for standard input')
    .option(
      '--playouts <n>',
      'in Carcassonne, the positions to weigh for each turn',
      wholeNumber(1, MOST_PLAYOUTS),
    )
    .option('--json', 'print JSON')
    .action(async (file: string, flags: PluginFlags & ReviewFlags) => {
      const opened = await openRecord(await openHost(flags), file);
      const { rules, preset } = opened.replay.setup;
      const load = REVIEWERS.get(rules.family);
      if (!load) throw new InputError(`There is no review for ${oneLine(preset.id)}.`);
      (await load()).review(opened, flags);
    });
  addExamples(command, 'paddock play --save game.json', 'paddock review game.json');
}
