import { existsSync } from 'node:fs';
import { quote, SetupError } from '@paddock/engine';
import { addExamples, checkWritable, openHost, print, table, writeText } from '@paddock/node-host';
import type { Command } from 'commander';
import { scaffold } from '../scaffold.ts';

/** Safe as an id, a file's name, a word in a command and a string in the source. */
const NAME = /^[a-z\d][\w-]{0,39}$/i;

export function addNewPlugin(program: Command): void {
  const command = program
    .command('new-plugin')
    .description('write a small variant to start from, as NAME.ts')
    .argument('<name>', 'of the file, and of its game')
    .action(async (typed: string) => {
      const name = typed.replace(/\.ts$/, '');
      const file = `${name}.ts`;
      if (!NAME.test(name))
        throw new SetupError(
          `A plugin's name is up to 40 letters, digits and hyphens, unlike ${quote(typed)}.`,
        );
      if (existsSync(file)) throw new SetupError(`${file} is already there; choose another name.`);
      const { presets, rules } = (await openHost({})).catalog;
      if ([...presets, ...rules].some(({ id }) => id === name))
        throw new SetupError(`There is already a game ${name}; choose another name.`);
      checkWritable(file);
      await writeText(file, scaffold(name));
      const next = [
        [`  paddock play ${name} --plugin ${file}`, 'play it'],
        [`  paddock-solver evaluate ${name} --plugin ${file}`, 'let the solver play it'],
        [`  paddock check-plugin ${file}`, 'check it'],
      ];
      print(
        `Wrote ${file}. It runs as it is; edit its reply function to make it yours.`,
        '',
        ...table(next),
      );
    });
  addExamples(command, 'paddock new-plugin my-game');
}
