import { Command } from 'commander';
import { addSolverBench } from './solver/command.ts';

const program = new Command('npm run bench --').description(
  'Measures the built programs. Use an idle machine.',
);
addSolverBench(program);
await program.parseAsync();
