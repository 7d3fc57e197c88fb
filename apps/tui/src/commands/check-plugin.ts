import { addExamples, checkPluginFile, EXIT, print } from '@paddock/node-host';
import type { Command } from 'commander';

export function addCheckPlugin(program: Command): void {
  const command = program
    .command('check-plugin')
    .description("hold a plugin's games, alphabets and roles to the engine's contract")
    .argument('<path>', 'a file, a folder or a package')
    .action(async (path: string) => {
      const faults = await checkPluginFile(path);
      if (faults.length > 0) process.exitCode = EXIT.doesNotHold;
      print(...(faults.length > 0 ? faults : [`The plugin ${path} passes every check.`]));
    });
  addExamples(command, 'paddock check-plugin my-game.ts');
}
