import { addExamples, checkPluginFile, EXIT, print, wholeNumber } from '@paddock/node-host';
import type { Command } from 'commander';

export function addCheckPlugin(program: Command): void {
  const command = program
    .command('check-plugin')
    .description("hold a plugin's games, alphabets, expansions and roles to the engine's contract")
    .argument('<path>', 'a file, a folder or a package')
    .option(
      '--timeout-ms <n>',
      "the processor time that one call of the plugin's may take",
      wholeNumber(1, 86_400_000),
      15_000,
    )
    .action(async (path: string, { timeoutMs }: { timeoutMs: number }) => {
      const faults = await checkPluginFile(path, timeoutMs);
      if (faults.length > 0) process.exitCode = EXIT.doesNotHold;
      print(...(faults.length > 0 ? faults : [`The plugin ${path} passes every check.`]));
    });
  addExamples(command, 'paddock check-plugin my-game.ts');
}
