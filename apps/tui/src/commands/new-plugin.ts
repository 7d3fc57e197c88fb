import { existsSync } from 'node:fs';
import { FAMILIES } from '@paddock/built-in';
import { COMPUTER, quote, SetupError } from '@paddock/engine';
import { addExamples, checkWritable, openHost, print, table, writeText } from '@paddock/node-host';
import { HUMAN, REMOTE } from '@paddock/room';
import { Option, type Command } from 'commander';
import { SCAFFOLDS, type Kind } from '../scaffold.ts';

/** Safe as an id, a file's name, a word in a command and a string in the source. */
const NAME = /^[a-z\d][\w-]{0,39}$/i;

export function addNewPlugin(program: Command): void {
  const command = program
    .command('new-plugin')
    .description('write a small plugin to start from, as NAME.ts')
    .argument('<name>', 'of the file, and of its game or role')
    .addOption(
      new Option('--kind <kind>', 'what it adds').choices(Object.keys(SCAFFOLDS)).default('reply'),
    )
    .action(async (typed: string, { kind }: { kind: Kind }) => {
      const name = typed.replace(/\.ts$/, '');
      const file = `${name}.ts`;
      if (!NAME.test(name))
        throw new SetupError(
          `A plugin's name is up to 40 letters, digits and hyphens, unlike ${quote(typed)}.`,
        );
      if (existsSync(file)) throw new SetupError(`${file} is already there; choose another name.`);
      const { source, toEdit, isRole, commands } = SCAFFOLDS[kind];
      // A built-in's id would work, but would hide the built-in from someone who did not mean to.
      const { presets, rules, roles } = (await openHost(FAMILIES, {})).catalog;
      const taken = isRole
        ? [...roles, { id: COMPUTER }, { id: HUMAN }, { id: REMOTE }]
        : [...presets, ...rules];
      if (taken.some(({ id }) => id === name))
        throw new SetupError(
          `There is already a ${isRole ? 'role' : 'game'} ${name}; choose another name.`,
        );
      checkWritable(file);
      await writeText(file, source(name));
      const next = [
        ...commands(name).map(([call, purpose]) => [`  ${call} --plugin ${file}`, purpose]),
        [`  paddock check-plugin ${file}`, 'check it'],
      ];
      print(
        `Wrote ${file}. It runs as it is; edit ${toEdit} to make it yours.`,
        '',
        ...table(next),
      );
    });
  addExamples(command, 'paddock new-plugin my-game', 'paddock new-plugin my-words --kind words');
}
